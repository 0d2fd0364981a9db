//go:build js

package page

// startFullScreen runs the widget's button that gives its map the screen, and so every gesture.
// On an iPhone, which withholds the screen, the map fills the window instead. A frame without the
// screen has no button: its map would keep the fingers of a reader who had scrolled away and back.
func startFullScreen(p *page) {
	stage, button, document := p.part("stage"), p.part("full-screen"), global("document")
	allowed := document.is("fullscreenEnabled")
	framed := !window.Get("top").Equal(window.Value)
	button.show(!p.options.is("ownsPage") && (allowed || !framed && stage.is("showPopover")))
	p.when(button, "click", func() {
		switch full := fillsScreen(stage); {
		case allowed && full:
			document.do("exitFullscreen")
		case allowed:
			stage.do("requestFullscreen")
		default:
			stage.set("popover", "auto")
			stage.Call("togglePopover", !full)
		}
	})
}

func fillsScreen(stage element) bool { return stage.Matches(":is(:fullscreen, :popover-open)") }
