package plan

// Example is a plan to learn from.
type Example struct{ Name, Title, Text string }

// Examples lists the plans that the page's editor offers, the simplest first.
var Examples = []Example{
	{"first", "A first plan", `# A line is a step. Change a number and watch the map.
size 60 40

rooms shape=rect*3,round count=9
connect loops_percent=20
populate locks=1
`},
	{"quest", "Four wings round a boss room", `# Four wings round a boss room
size 56 56

region sw rect 0 35 21 21      # x y width height, from the top left
region nw rect 0 0 21 21
region ne rect 35 0 21 21
region se rect 35 35 21 21
region boss circle 28 28 9     # x y radius

in sw
  rooms shape=diamond count=3
  connect
in nw
  rooms shape=round count=3
  connect corridor_curves=wander
in ne
  rooms shape=cave,diamond,round count=3
  connect
in se
  rooms shape=cave count=3
  connect
in boss
  rooms shape=diamond_in_round count=1

route sw nw ne se boss locks=true
populate
`},
	{"keep", "A keep, a maze and caves", `# Each region has a generator of its own
size 84 50
walls thick

region keep rect 0 0 40% 60%
region cellars rect 0 60% 40% 40%
region caves difference all keep cellars

in keep
  bsp
in cellars
  maze rooms_count=3 room_size=3,5
in caves seed=1     # change this seed to roll the caves alone
  cellular
  connect corridor_curves=wander

route keep cellars caves locks=true
populate
`},
	{"temple", "A temple of drawn rooms", `# Draw a room with # and ., then use its name as a shape
size 64 44
walls thick

draw nave
  ....#####....
  ...#######...
  ...#######...
  #############
  #############
  #############
  ...#######...
  ...#.###.#...
  ...#######...
  ...#.###.#...
  ...#######...
  ...#.###.#...
  ...#######...
end

draw cloister
  #########
  #########
  ##.....##
  ##.....##
  ##.....##
  #########
  #########
end

draw chapel
  .###.
  #####
  #####
  #####
  .###.
end

region heart circle 50% 50% 11
region close difference all heart

in heart
  rooms shape=nave count=1
in close
  rooms shape=cloister count=3
  rooms shape=chapel*2,rect room_size=4,6 count=10
in all
  connect loops_percent=25
populate locks=1
`},
	{"levels", "A keep, its crypt and the caves below", `# Each level has a size, walls, steps and a motif of its own
level 1
size 45 37
castle
connect loops_percent=35 loop_reach_percent=0
populate doors_percent=85 locks=1
dress motif=keep

level 2
size 44 34
walls thick
halls ruin_percent=30
populate locks=1
dress motif=crypt

level 3 seed=1     # change this seed to roll the caves alone
size 52 38
cellular
connect corridor_curves=wander
populate doors_percent=0
dress motif=lair water_percent=50
`},
	{"tower", "A round tower", `# Regions come as circles, and as differences of others
size 49 49

region tower circle 24 24 23
region yard circle 24 24 13
region ring difference tower yard
region vault circle 24 24 8

in ring
  grow room_area=30,60 compactness_percent=100
  connect loops_percent=15
in vault
  rooms shape=diamond_in_round count=1

route ring vault locks=true
populate
`},
	{"skull", "A map in any outline", `# A mask is stretched over the map
size 52 52

region skull mask
  ...#######...
  .###########.
  #############
  #############
  ##...###...##
  ##...###...##
  ##...###...##
  ######.######
  .####...####.
  ..#########..
  ...#######...
  ...#######...
  ...#.#.#.#...
end

in skull
  grow
  connect loops_percent=15
populate locks=2
`},
	{"mirrored", "A temple with mirrored wings", templeWings},
	{"mine", "A mine along a river", riverMine},
	{"vault", "A secret vault", secretVault},
	{"riverside", "A keep and its village", Riverside},
}
