package plan

// Riverside is the plan of a keep, and its village over a river.
const Riverside = `# A keep, and its village over a river
size 55 72
region keep rect 7 0 41 34
region river rect 0 34 100% 11
region village rect 0 45 100% 27

in keep
  castle ward_size=24 range_depth=4,4
  connect loops_percent=30 loop_reach_percent=0
in village
  village lane_spacing=16
in all
  dress motif=hamlet water_percent=0
in keep
  dress motif=keep water_percent=0
in river
  dress motif=hamlet water_percent=100
populate doors_percent=90
`
