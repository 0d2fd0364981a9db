//go:build js

package bridge

import (
	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

// linkMark stands in the place of a name, before the text of a link. request.ts has the same constant.
const linkMark = "?"

// ReadSettings checks a request: parameters by name, or one link.
func ReadSettings(request []param.Pair) (*core.Settings, error) {
	if _, isLink := LinkIn(request); isLink {
		return link.Open(request[0].Value)
	}
	return core.FromPairs(request)
}

// LinkIn returns the pairs of the link that a request holds, if it holds one.
func LinkIn(request []param.Pair) (pairs []param.Pair, isLink bool) {
	if len(request) != 1 || request[0].Name != linkMark {
		return nil, false
	}
	return link.Parse(request[0].Value), true
}
