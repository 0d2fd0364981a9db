// Package link reads and writes links, for every interface. docs/links.md defines the format.
package link

import (
	"strings"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/param"
	"github.com/undercroft-maps/undercroft/core/plan"
)

// Open returns the settings in a link or its query string. The error is a *param.Error.
func Open(text string) (*core.Settings, error) {
	pairs, err := Read(text)
	if err != nil {
		return nil, err
	}
	return core.FromLink(pairs)
}

// Read returns the pairs of a link or its query string, in order, for core.FromLink and for
// whatever reads view settings. It refuses a link that is not whole, and text that is no link,
// such as a bare seed or a plan. The error is a *param.Error.
func Read(text string) ([]param.Pair, error) {
	if !isLink(text) {
		return nil, &param.Error{Param: "params", Message: param.Quote(strings.TrimSpace(text)) +
			" is not a link or a query string, such as style=castle&seed=ember"}
	}
	pairs := decode(text)
	if !isWhole(pairs) {
		return nil, &param.Error{Param: endName, Message: "this link was cut short or has lost a part, " +
			"so it may not be the map that was shared; ask for the whole link"}
	}
	return upgrade(pairs), nil
}

// Parse is Read for a caller that leaves errors to core.FromLink. A link that is not whole gives
// pairs which that refuses, even once Format has written them again, and which show no secret.
func Parse(text string) []param.Pair {
	pairs := decode(text)
	if !isWhole(pairs) {
		return []param.Pair{{Name: "v"}, {Name: "view", Value: "player"}}
	}
	return upgrade(pairs)
}

// upgrade turns what a link holds into what it means today.
func upgrade(pairs []param.Pair) []param.Pair {
	pairs = param.Without(pairs, endName)
	if v := version(pairs); v == "" || v == "1" {
		for i, pair := range pairs {
			if param.Fold(pair.Name) == "plan" {
				pairs[i].Value = plan.Migrate(pair.Value)
			}
		}
	}
	return pairs
}

// Format returns the query string, without its ?, that holds the pairs in order. If they hold
// v=2, as those of core.Settings.Pairs do, it ends with the mark that shows it to be whole.
func Format(pairs []param.Pair) string {
	sealed := version(pairs) == sealedVersion
	if sealed {
		pairs = param.Without(pairs, endName)
		pairs = append(pairs, endMark(pairs))
	}
	var query []byte
	for i, pair := range pairs {
		if i > 0 {
			query = append(query, '&')
		}
		if sealed {
			pair.Value = hideBreaks(pair.Value)
		}
		query = appendEscaped(append(appendEscaped(query, pair.Name), '='), pair.Value)
	}
	return string(query)
}

// version returns the text of the link's v, or "" if it has none.
func version(pairs []param.Pair) string {
	text, _ := param.Last(pairs, "v")
	return strings.TrimSpace(text)
}
