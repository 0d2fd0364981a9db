package story

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/undercroft-maps/undercroft/core/feature"
	"github.com/undercroft-maps/undercroft/core/motif"
	"github.com/undercroft-maps/undercroft/core/param"
)

var (
	// engineWords fill the gaps that name no table and no feature.
	engineWords = strings.Fields("household things many side door where lock_at key_at")
	// itemTables are those whose sentences name an item.
	itemTables = strings.Fields("monster person treasure trap snare key unlock showdown lieutenant reward brute")
)

// Check reads a motif's phrases with care. The error is a *param.Error that names the file's line.
// The engine trusts its phrases, so a test checks every motif.
func Check(m *motif.Motif) error {
	b, err := readBook(m)
	if err != nil {
		return err
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(b.tables)), func(name string) bool { return len(b.choices(name)) == 0 })
	c := checker{b, m, slices.Concat(engineWords, names)}
	for _, name := range names {
		for _, p := range b.tables[name].phrases {
			if err := c.phrase(strings.TrimSuffix(name, "-else"), p); err != nil {
				return p.blame(err)
			}
		}
	}
	if err := c.whole(); err != nil {
		return (&phrase{file: m.Phrases.File, line: m.Phrases.Line}).blame(err)
	}
	return nil
}

type checker struct {
	*book
	*motif.Motif
	gaps []string
}

// choices lists the phrases of a table and of its spare.
func (b *book) choices(name string) []*phrase {
	return slices.Concat(b.table(name).phrases, b.table(name+"-else").phrases)
}

func (c *checker) phrase(table string, p *phrase) error {
	for _, purpose := range p.purposes {
		if c.Purpose(purpose) == nil {
			return errors.New("there is no purpose named " + param.Quote(purpose))
		}
	}
	for _, pair := range [...]string{"[]", "{}", "<>"} {
		if strings.Count(p.text, pair[:1]) != strings.Count(p.text, pair[1:]) || strings.Index(p.text, pair[:1]) > strings.Index(p.text, pair[1:]) {
			return errors.New("each " + pair[:1] + " needs a " + pair[1:] + " after it")
		}
	}
	if slices.Contains(itemTables, table) && marked(p.text) == "" && !slices.Contains(itemTables, strings.Trim(p.text, "{}")) {
		return errors.New("put the item's name between < and >")
	}
	for _, rest := range strings.Split(p.text, "{")[1:] {
		gap, _, _ := strings.Cut(rest, "}")
		if gap == table {
			return errors.New("a table cannot draw from itself")
		}
		if strings.Contains(gap, "/") || slices.Contains(c.gaps, gap) {
			continue
		}
		for kind := range strings.SplitSeq(strings.TrimPrefix(strings.TrimPrefix(gap, "the "), "one "), ",") {
			if feature.Named(kind) == nil {
				return errors.New(param.Unknown("table or feature", kind, append(feature.Names(), c.gaps...)))
			}
		}
	}
	return nil
}

// whole makes sure that every plot can be told, and every purpose described.
func (c *checker) whole() error {
	if len(c.plots) == 0 {
		return errors.New("a motif needs a plot")
	}
	for _, table := range slices.Concat(c.cast, strings.Fields("title hook past now weakness showdown catch lore beasts air brute wanderer approach")) {
		for _, plot := range c.plots {
			if !slices.ContainsFunc(c.choices(table), func(p *phrase) bool { return p.plot == plot || p.plot == "" }) {
				return errors.New("the plot " + plot + " needs a line for " + table)
			}
		}
	}
	for _, purpose := range c.Purposes {
		for _, table := range [...]string{"name", "see", "note"} {
			isOwn := func(p *phrase) bool { return slices.Contains(p.purposes, purpose.Name) }
			if (table != "note" || purpose.Needs&(motif.Entrance|motif.Goal) == 0) && !slices.ContainsFunc(c.table(table).phrases, isOwn) {
				return errors.New("the purpose " + purpose.Name + " needs a line for " + table)
			}
		}
	}
	return nil
}
