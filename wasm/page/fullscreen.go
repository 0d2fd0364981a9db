//go:build js

package page

// startFullScreen runs the widget's button that gives its map the screen, and so every gesture.
// An iPhone, or a frame without leave to use the screen, has the map fill the window instead.
func startFullScreen(p *page) {
	stage, button, document := p.part("stage"), p.part("full-screen"), global("document")
	allowed := document.is("fullscreenEnabled")
	button.show(!p.options.is("ownsPage") && (allowed || stage.is("showPopover")))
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
