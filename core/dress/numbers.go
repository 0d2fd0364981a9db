package dress

// numberRooms follows a walk along the shortest way from the entrance to the last room. At each room
// on it, it first looks into the side rooms that are nearer to that one than to any later. It passes
// the locks in order, and leaves the last room to the last.
func (d *dresser) numberRooms() {
	goal := d.nodeAt(d.Exits[1])
	if goal < 0 {
		goal = d.start
	}
	// Each stage has a stack of the nodes that wait in it. Those behind a lock wait apart.
	type waiter struct{ node, below int32 }
	stages := d.findStages(goal)
	tops, waiters := make([]int32, stages), make([]waiter, 1, len(d.edges)/2+2)
	var locked []edge
	stage, unseen := int32(0), int32(0)
	push := func(n int32) {
		own := d.nodes[n].stage
		waiters = append(waiters, waiter{n, tops[own]})
		stage, tops[own] = min(stage, own), int32(len(waiters)-1)
	}
	push(d.start)
	for number := 0; number < len(d.Rooms); {
		for stage < stages && tops[stage] == 0 {
			stage++
		}
		var n int32
		switch {
		case stage < stages:
			n, tops[stage] = waiters[tops[stage]].node, waiters[tops[stage]].below
		case len(locked) > 0:
			first := 0
			for i := range locked {
				if locked[i].key < locked[first].key {
					first = i
				}
			}
			n = locked[first].to
			locked = append(locked[:first], locked[first+1:]...)
		default: // a suite that stands apart
			for d.nodes[unseen].numbered {
				unseen++
			}
			n = unseen
		}
		if d.nodes[n].numbered {
			continue
		}
		if d.nodes[n].numbered = true; n < d.firstDoor {
			number++
			d.Rooms[n].Number = number
		}
		for e := range d.edgesOf(n) { // a door's own room comes last, and so ends on top
			switch {
			case d.nodes[e.to].numbered || e.secret && !d.hidden(e.to):
			case e.to == goal:
				locked = append(locked, edge{to: goal, key: 1 << 30})
			case e.key != 0:
				locked = append(locked, *e)
			default:
				push(e.to)
			}
		}
	}
}

// findStages numbers the rooms on the shortest way to the goal from 0, and gives every other node the
// stage of the one that is nearest. It returns how many there are.
func (w *ways) findStages(goal int32) int32 {
	w.countSteps(fromGoal, goal)
	nodes, queue, last := w.nodes, append(w.queue[:0], w.start), int32(0)
	for n := w.start; nodes[n].steps[fromGoal] > 1; queue = append(queue, n) {
		if n < w.firstDoor {
			last++
		}
		onward := nodes[n].steps[fromGoal] - 1
		for e := range w.edgesOf(n) {
			if !e.secret && nodes[e.to].steps[fromGoal] == onward {
				n = e.to
			}
		}
		nodes[n].stage, nodes[n].staged = last, true
	}
	nodes[w.start].staged = true
	for i := 0; i < len(queue); i++ {
		for e := range w.edgesOf(queue[i]) {
			if next := &nodes[e.to]; !next.staged && (!e.secret || w.hidden(e.to)) {
				next.stage, next.staged, queue = nodes[queue[i]].stage, true, append(queue, e.to)
			}
		}
	}
	return last + 1
}
