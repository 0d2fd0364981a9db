//go:build js

package page

// startConsent wires the button that starts a long map, and the one that stops it.
func (v *viewer) startConsent() {
	p := v.p
	p.when(p.part("make"), "click", func() {
		v.consent.Agree(p.Map)
		p.follow()
		v.canvas.Focus()
	})
	p.when(p.part("cancel"), "click", func() {
		v.consent.Cancel(p.Map)
		p.follow()
		p.part("make").Focus()
	})
}

// showQuestion asks whether to make the session's map, if it has to, and reports whether it does.
func (v *viewer) showQuestion() bool {
	p, asks := v.p, v.consent.Asks(v.p.Map)
	if asks {
		p.part("question-text").setText(v.consent.Question(p.Map))
	}
	if asks != v.asking {
		v.asking = asks
		p.part("question").show(asks)
	}
	// A map that was agreed to is not given up for lost while it is on time.
	v.worker.overtime = p.Map.Work / 1000 * slowestDevice
	return asks
}

// slowestDevice is how many times as long as its forecast a map may take.
const slowestDevice = 5
