package dress

import "slices"

// numberRooms follows a walk along the shortest way from the entrance to the last room. At each room
// on it, it first looks into the side rooms that are nearer to that one than to any later. It passes
// the locks in order, and leaves the last room to the last.
func (d *dresser) numberRooms(w *ways) {
	goal := w.start
	if s := d.roomAt(d.Exits[1]); s != nil {
		goal = s.node()
	}
	stages, count := w.stages(goal)
	// Each stage has a stack of the nodes that wait in it. Those behind a lock wait apart.
	waiting, seen := make([][]int32, count), make([]bool, len(w.edges))
	var locked []edge
	stage, number, unseen := int32(0), 0, int32(0)
	push := func(node int32) {
		stage = min(stage, stages[node])
		waiting[stages[node]] = append(waiting[stages[node]], node)
	}
	push(w.start)
	for number < len(d.Rooms) {
		for int(stage) < count && len(waiting[stage]) == 0 {
			stage++
		}
		if int(stage) == count && len(locked) > 0 {
			first := slices.Index(locked, slices.MinFunc(locked, func(a, b edge) int { return int(a.key - b.key) }))
			push(locked[first].to)
			locked = slices.Delete(locked, first, first+1)
		} else if int(stage) == count { // a suite that stands apart
			for seen[unseen] {
				unseen++
			}
			push(unseen)
		}
		last := len(waiting[stage]) - 1
		node := waiting[stage][last]
		waiting[stage] = waiting[stage][:last]
		if seen[node] {
			continue
		}
		seen[node] = true
		if w.isRoom(node) {
			number++
			d.Rooms[node].Number = number
		}
		for _, e := range slices.Backward(w.edges[node]) { // a door's own room is first, and so ends on top
			switch {
			case seen[e.to] || e.secret && !w.hidden(e.to):
			case e.to == goal:
				locked = append(locked, edge{to: goal, key: 1 << 30})
			case e.key != 0:
				locked = append(locked, e)
			default:
				push(e.to)
			}
		}
	}
}

// stages numbers the rooms on the shortest way to the goal from 0, and gives every other node the
// stage of the one that is nearest.
func (w *ways) stages(goal int32) (stages []int32, count int) {
	toGoal := w.stepsFrom(goal)
	stages = slices.Repeat([]int32{-1}, len(w.edges))
	queue := append(make([]int32, 0, len(stages)), w.start)
	stages[w.start] = 0
	for node := w.start; toGoal[node] > 1; queue = append(queue, node) {
		onward := slices.IndexFunc(w.edges[node], func(e edge) bool { return !e.secret && toGoal[e.to] == toGoal[node]-1 })
		if w.isRoom(node) {
			count++
		}
		node = w.edges[node][onward].to
		stages[node] = int32(count)
	}
	for i := 0; i < len(queue); i++ {
		for _, e := range w.edges[queue[i]] {
			if stages[e.to] < 0 && (!e.secret || w.hidden(e.to)) {
				stages[e.to], queue = stages[queue[i]], append(queue, e.to)
			}
		}
	}
	for node := range stages {
		stages[node] = max(stages[node], 0)
	}
	return stages, count + 1
}
