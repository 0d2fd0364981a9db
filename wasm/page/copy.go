//go:build js

package page

import (
	"strings"
	"syscall/js"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/filename"
	"github.com/undercroft-maps/undercroft/core/link"
)

func startCopyLink(p *page) {
	p.when(p.part("copy-link"), "click", func() {
		p.address.save()
		query, news := p.Link(), "Link copied"
		if p.Look.Walk && p.HasMap() { // whoever passes on a dark map means it to stay dark
			query, news = p.PlayersLink(), "Link for players copied. It opens in the dark."
		}
		address, fits := p.shareAddress(query)
		switch {
		case !p.HasMap():
			p.messages.toast("There is no map to link to yet.")
		case fits && p.Faulty != nil:
			p.copy(address, "The plan has an error, so the link that was copied is of the last good map.")
		case fits:
			p.copy(address, news)
		case p.Settings.Edits != "":
			p.messages.fail("These edits are too long for a link, which holds 8 KB. Pass the map on as a file: "+
				"dropping the file on this page opens it.", "Save the file", p.saveLink)
		default:
			p.messages.fail("This plan is too long for a link, which holds 8 KB. Pass it on as a file: "+
				"dropping the file on this page opens it.", "Save the plan", func() { p.savePlan(p.Settings.Plan) })
		}
	})
}

// shareService returns the tag by which the share service, where there is one, makes itself known.
func shareService() element { return global("document").find("meta[name=share-service]") }

// siteAddress returns the address of the folder that holds the site.
func (p *page) siteAddress() string {
	base := p.address.base()
	return base[:strings.LastIndexByte(base, '/')+1]
}

// shareAddress returns the address to pass on, which unfurls where the service is present, and
// whether hosts will accept one so long.
func (p *page) shareAddress(link string) (address string, fits bool) {
	address, fits = p.address.of(link)
	if shareService().exists() {
		address = p.siteAddress() + "m?" + link
	}
	return address, fits
}

// copy puts text on the clipboard and says so, or else shows it to be copied by hand.
func (p *page) copy(text, news string) {
	byHand := func(js.Value) {
		field := p.part("copy-text")
		field.set("value", text)
		p.part("copy-dialog").do("showModal")
		field.Focus()
		field.do("select")
	}
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() { // as on a page that is not served securely
		byHand(undefined)
		return
	}
	await(clipboard.Call("writeText", text), func(js.Value) { p.messages.toast(news) }, byHand)
}

func (p *page) savePlan(text string) {
	saved := *p.Settings
	if p.Faulty != nil { // its name must not be that of the last good plan's file
		saved.Plan, saved.Style, saved.Values = text, core.Custom, nil
	}
	p.download(js.ValueOf(link.PlanFile(p.Settings, text)), filename.Stem(&saved, p.Map.Columns, p.Map.Rows, nil)+".plan")
}

// download saves text or bytes as a file.
func (p *page) download(content js.Value, name string) {
	urls := global("URL")
	if p.lastDownload != "" { // by now the browser has read it
		urls.Call("revokeObjectURL", p.lastDownload)
	}
	p.lastDownload = urls.Call("createObjectURL", global("Blob").New([]any{content})).String()
	link := wrap(p.root.Get("ownerDocument").Call("createElement", "a"))
	link.set("href", p.lastDownload)
	link.set("download", name)
	link.Click()
}
