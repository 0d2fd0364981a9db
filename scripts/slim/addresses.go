package slim

// Go works out the address of a place on its stack in 64 bits, and then cuts it to 32.
var stackAddress = code{do(localGet, spLocal), do(i64Extend, 0), do(i64Const, anything), do(i64Add, 0), do(i32Wrap, 0)}

// foldAddresses gives the place's distance to the load or store as its offset, which costs nothing to add.
func (f *function) foldAddresses() {
	f.rewrite(stackAddress, func(found, after code) code {
		sp, distance := found[0], found[2].n
		if user := userOf(after); user != nil && distance >= 0 {
			user.n += distance
			return code{sp}
		}
		return code{sp, do(i32Const, distance), do(i32Add, 0)}
	})
}

// userOf returns the load or store whose address is the value just before some code, if that is plain to see.
func userOf(c code) *instruction {
	above := 0 // values on top of it
	for i, in := range c {
		switch op := in.op; {
		case in.loads() && above == 0, in.stores() && above == 1:
			return &c[i]
		case op == localGet, op == i32Const, op == i64Const:
			above++
		case above > 0 && (in.loads() || op == i32Wrap || op == i64Extend || op == localTee):
		case above > 1 && i64Add <= op && op <= lastI64Sum:
			above--
		default:
			return nil
		}
	}
	return nil
}
