package plan

const templeWings = `# A temple with mirrored wings
size 55 39
walls thick
dress motif=temple water_percent=0
draw nave a=altar d=dais b=brazier c=column p=pew facing north
  .......+.......
  ...b#######b...
  ..###ddddd###..
  +####daaad####+
  .##c#ddddd#c##.
  .#############.
  .##c#pp#pp#c##.
  .#############.
  .##c#pp#pp#c##.
  +#############+
  .....##<##.....
end
region middle rect 17 16 21 20
region sanctum rect 20 0 15 15
region west rect 0 14 27 25
region east rect 28 14 27 25
in middle
  rooms shape=nave count=1
in sanctum
  rooms shape=round round_radius=6,6 count=1
route middle sanctum locks=true
in west
  rooms shape=rect*3,round count=5 room_size=4,7 round_radius=3,3 spacing=2
mirror west east
populate
`

const riverMine = `# A mine along a river
size 62 42
walls thick

region gorge line 0,26 9,25 16,20 24,20 32,25 40,23 48,16 61,14 width=12
region river line 0,26 9,25 16,20 24,20 32,25 40,23 48,16 61,14 width=3
region workings difference all gorge
region mouth rect 0 0 35% 50%
region deeps rect 65% 50% 35% 50%

in gorge
  hollow rough=true
in workings
  rooms shape=cave*2,rect count=13 cave_area=30,60 room_size=4,6 spacing=2
in all
  connect loops_percent=25
  dress motif=mine ground=dry
in river
  dress motif=mine ground=water

ladders up=mouth down=deeps
populate doors_percent=30
`

const secretVault = `# A vault that only a secret door leads to
size 54 38
walls thick

draw strongroom s=statue u=urn m=mosaic t=trap g=monster
  ....+....
  .u##t##u.
  ##mmmmm##
  s#m###m#s
  ##m#g#m##
  s#m###m#s
  ##mmmmm##
  .u$#$#$u.
end
secret region vault rect 20 11 15 15
region porch rect 0 0 30% 100%
region tombs rect 70% 0 30% 100%

in vault
  rooms shape=strongroom count=1 turned=true
in all
  rooms shape=rect*4,round count=16 room_size=4,8 round_radius=3,4 spacing=2
  connect loops_percent=30
  dress motif=crypt
in tombs
  stock treasure=1 monsters=3
ladders up=porch down=tombs
populate secret_percent=0 locks=1
`

// Riverside is the plan of a keep, and its village over a river.
const Riverside = `# A keep, and its village over a river
size 55 74
region keep rect 7 0 41 34
region river rect 0 34 100% 11
region village rect 0 47 100% 27

in keep
  castle ward_size=24 range_depth=4,4
  connect loops_percent=30 loop_reach_percent=0
in village
  village lane_spacing=16
road village keep corridor_width=3
ladders up=village down=keep

in all
  dress motif=hamlet water_percent=0
in keep
  dress motif=keep water_percent=0
in river
  dress motif=hamlet water_percent=100
populate doors_percent=90
`
