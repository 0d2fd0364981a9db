package build

// Spares holds the working memory of steps, from one map that a builder makes to the next.
type Spares []any

// Spare returns the one value of a type, as the last map left it. At first it is zero.
func Spare[T any](spares *Spares) *T {
	for _, spare := range *spares {
		if found, ok := spare.(*T); ok {
			return found
		}
	}
	fresh := new(T)
	*spares = append(*spares, fresh)
	return fresh
}
