package view

import "testing"

func TestZoomIsThreeNumbersOrNothing(t *testing.T) {
	const kept = "1,2,3"
	for text, want := range map[string]string{
		"40, 25.5,12.345": "40,25.5,12.35", "0,0,8": "0,0,8", "": "",
		"4,5": kept, "4,5,0": kept, "4,5,6,7": kept, "4,x,5,6": kept, "NaN,1,1": kept, "1,1,Inf": kept, "-1,2,3": kept,
	} {
		s := Settings{Zoom: Zoom{1, 2, 3}}
		if _, err := s.Set("zoom", text); s.Zoom.String() != want || (err != nil) != (want == kept) {
			t.Errorf("zoom=%s gives %v and %v, not %s", text, s.Zoom, err, want)
		}
	}
}
