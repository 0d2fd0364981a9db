package field

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/grid"
	"github.com/undercroft-maps/undercroft/core/level"
	"github.com/undercroft-maps/undercroft/core/story"
)

func number(v *Visitor, n *int)       { v.Int(*n) }
func text(v *Visitor, s *string)      { v.Text(*s) }
func point(v *Visitor, p *grid.Point) { v.Point(*p) }

func bounds(v *Visitor, r grid.Rect) {
	v.Field("x", "").Int(r.X)
	v.Field("y", "").Int(r.Y)
	v.Field("width", "").Int(r.Width)
	v.Field("height", "").Int(r.Height)
}

// unwritten ends the help of the key's fields, which are not written until they are read.
const unwritten = " Empty on a bare map, unless an edit gives it."

func rooms(v *Visitor, d *core.Dungeon) {
	key, dressed := d.Key(), d.Dressed()
	blank := !dressed && len(key.Source().Overrides.Rooms) == 0
	var entry story.Entry
	var whole string
	records(v, "Room", d.Rooms, func(v *Visitor, r *level.Room) {
		room(v, r)
		if v.Defers(dressed) {
			return
		}
		if !blank && r.ID != 0 {
			entry = key.Room(d.Above, r.ID)
			whole = entry.Text()
		}
		v.Field("name", "Its heading in the key."+unwritten).Text(entry.Name)
		v.Field("text", "Its entry in the key: the line to read aloud, then what only the game master knows."+unwritten).Text(whole)
		v.Field("read_aloud", "The start of the text, which players may hear."+unwritten).Text(entry.Aloud)
		v.Field("danger", "One of slight, moderate, serious, grave and deadly."+unwritten).Text(entry.Danger)
	})
}

func items(v *Visitor, d *core.Dungeon) {
	key, dressed, index := d.Key(), d.Dressed(), -1
	records(v, "Item", d.Items, func(v *Visitor, i *level.Item) {
		index++
		item(v, i)
		if v.Defers(dressed) {
			return
		}
		name := ""
		if index < len(d.Items) {
			name = key.ItemName(d.Above, index)
		}
		v.Field("name", "What it is, such as two grave robbers."+unwritten).Text(name)
	})
}

func room(v *Visitor, r *level.Room) {
	v.Field("id", "From 1.").Int(r.ID)
	v.Field("number", "The number that pictures and the key show. On a bare map it is the id, until a room is filled in.").Int(r.Label())
	v.Field("purpose", "A stable word, such as ossuary. Empty on a bare map.").Text(r.Purpose)
	v.Field("shape", "").Choice(int(r.Shape), level.ShapeNames[:])
	v.Field("drawing", "The name under which a plan drew it, else empty.").Text(r.Drawing)
	v.Field("region", "Empty outside every named region.").Text(r.Region)
	bounds(v, r.Bounds)
	v.Field("area", "Floor cells.").Int(r.Area)
}

func corridor(v *Visitor, c *level.Corridor) {
	v.Field("rooms", "The room at each end, or 0 where it ends at another corridor or in rock.").pair(c.Rooms)
	v.Field("sealed", "A sealed corridor opens only at its ends.").Bool(c.Sealed)
	v.Field("points", "From end to end. A wide corridor has more floor beside them.").Path(c.Start, c.Steps)
}

func door(v *Visitor, d *level.Door) {
	v.Field("a", "The cell on one side.").Point(d.A)
	v.Field("b", "The cell on the other. With thick walls, the door fills it.").Point(d.B)
	v.Field("kind", "").Choice(int(d.Kind), level.DoorKindNames[:])
	v.Field("look", "What it is made of, which changes no rule. Empty on a bare map.").Choice(int(d.Look), level.LookNames[:])
	v.Field("key", "The number of the key that opens a locked door, else 0.").Int(d.Key)
}

func portal(v *Visitor, p *level.Portal) {
	v.Field("a", "").Point(p.A)
	v.Field("b", "").Point(p.B)
}

func item(v *Visitor, i *level.Item) {
	v.Field("kind", "").Choice(int(i.Kind), level.ItemKindNames[:])
	v.Field("x", "").Int(i.At.X)
	v.Field("y", "").Int(i.At.Y)
	v.Field("key", "A key's number, else 0.").Int(i.Key)
}

func feature(v *Visitor, f *level.Feature) {
	v.Field("kind", "A stable word, such as altar. The way in is an entrance.").Text(f.Kind)
	bounds(v, f.Bounds)
	v.Field("facing", "The side that its front is on.").Choice(f.Facing.Index(), grid.SideNames[:])
}

func regions(v *Visitor, d *core.Dungeon) {
	all := make([]level.Region, len(d.Regions))
	for i, region := range d.Regions {
		all[i] = *region
	}
	records(v, "Region", all, func(v *Visitor, r *level.Region) {
		v.Field("name", "").Text(r.Name)
		bounds(v, r.Mask.Bounds)
		if !v.Defers(true) {
			v.Field("cells", "The cells of its own rectangle: 1 where they belong to the region, else 0.").Bytes(cellsOf(&r.Mask), r.Mask.Bounds.Width)
		}
	})
}

func cellsOf(mask *grid.Mask) []uint8 {
	r := mask.Bounds
	cells := make([]uint8, r.Width*r.Height)
	for i := range cells {
		if mask.Has(grid.Point{X: r.X + i%r.Width, Y: r.Y + i/r.Width}) {
			cells[i] = 1
		}
	}
	return cells
}

func node(v *Visitor, n *level.Node) {
	children := n.Children[:]
	if children[0] < 0 {
		children = nil
	}
	bounds(v, n.Bounds)
	v.Field("depth", "").Int(n.Depth)
	v.Field("parent", "An index into the tree, or -1 for a root.").Int(n.Parent)
	list(v.Field("children", "Two indexes into the tree, or none for a leaf."), children, number)
	v.Field("room", "A leaf's room, else 0.").Int(n.Room)
}
