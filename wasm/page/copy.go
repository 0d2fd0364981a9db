//go:build js

package page

func startCopyLink(p *page) {
	p.onClick("copy-link", func() {
		const asFile = " too long for a link, which holds 8 KB. Pass the map on as a file: dropping the file on this page opens it."
		p.address.save()
		query, news := p.Link(), "Link copied"
		if p.Look.Walk && p.HasMap() { // whoever passes on a dark map means it to stay dark
			query, news = p.PlayersLink(), "Link for players copied. It opens in the dark."
		}
		if p.Faulty != nil {
			news = "The plan has an error, so the link that was copied is of the last good map."
		}
		switch {
		case !p.HasMap():
			p.messages.toast("There is no map to link to yet.")
		case fitsAddress(query):
			p.copy(shareAddress(query), news)
		case p.Settings.Edits != "":
			p.messages.offer("These edits are"+asFile, "Save the file", func() { save(p.LinkFile()) })
		default:
			p.messages.offer("This plan is"+asFile, "Save the plan", func() { save(p.PlanFile(p.Settings.Plan)) })
		}
	})
}

// copy puts text on the clipboard and says so, or else shows it to be copied by hand.
func (p *page) copy(text, news string) {
	byHand := func(string) {
		field := p.part("copy-text")
		field.set("value", text)
		p.part("copy-dialog").call("showModal")
		field.Focus()
		field.call("select")
	}
	if clipboard := window.object("navigator").object("clipboard"); clipboard != nil {
		await(clipboard.Call("writeText", text), func(*element) { p.messages.toast(news) }, byHand)
	} else { // as on a page that is not served securely
		byHand("")
	}
}

// lastDownload is the address of the last file saved, which holds its bytes in memory.
var lastDownload string

// save downloads text, or a File's bytes.
func save(name string, content any) {
	urls := window.object("URL")
	urls.call("revokeObjectURL", lastDownload) // by now the browser has read it
	lastDownload = urls.Call("createObjectURL", construct("Blob", []any{content}).Value).String()
	anchor := window.object("document").call("createElement", "a")
	anchor.attribute("href", lastDownload)
	anchor.attribute("download", name)
	anchor.Click()
}
