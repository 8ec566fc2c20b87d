package mines

import "testing"

func TestMouseStateMachine(t *testing.T) {
	// Every case starts with the 1 open and its mine flagged, so a chord on 1,0 opens the cells around it.
	const (
		board     = "*..*. ...*."
		untouched = "F1### #####"
		chorded   = "F12## 112##"
	)
	cases := []struct {
		name, script, want string
		options            Options
		clicks             Clicks
	}{
		{name: "a held button presses the cell", script: "2,0 lc", want: "F1_## #####"},
		{name: "the press follows the pointer", script: "2,0 lc 2,1 mv", want: "F1### ##_##"},
		{name: "the cell under the release opens, once", script: "2,0 lc 2,1 lr lr", want: "F1### ##2##", clicks: Clicks{Left: 1}},
		{name: "a release outside opens nothing, and counts", script: "2,0 lc -1,0 lr 2,0 mv", want: untouched, clicks: Clicks{Left: 1}},
		{name: "a cancelled press opens nothing", script: "2,0 lc mc cancel lr", want: untouched},
		{name: "the right button marks on the press", script: "3,0 rc", want: "F1#F# #####", clicks: Clicks{Right: 1}},
		{name: "a right click outside counts", script: "9,9 rc rr", want: untouched, clicks: Clicks{Right: 1}},
		{name: "both buttons press all around but flags", script: "1,0 lc rc", want: "F1_## ___##"},
		{name: "left then right chords on either release", script: "1,0 lc rc lr rr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "right then left takes the right click back", script: "1,0 rc lc rr lr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "left, spent by a chord, opens nothing", script: "2,0 lc rc rr lr", want: untouched, clicks: Clicks{Double: 1}},
		{name: "a spent left chords again with right", script: "2,0 lc rc rr 1,0 rc rr", want: chorded, clicks: Clicks{Double: 2}},
		{name: "the 1.5 click", script: "3,0 rc 1,0 lc lr rr", want: "F12F# 112##", clicks: Clicks{Right: 1, Double: 1}},
		{name: "a chord outside does not count", script: "1,0 lc rc 1,-1 lr rr", want: untouched},
		{name: "the middle button presses all around", script: "1,0 mc", want: "F1_## ___##"},
		{name: "the middle button chords", script: "1,0 mc mr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "the middle button leaves left held", script: "3,1 lc mc mr 2,0 lr", want: "F12## #####", clicks: Clicks{Left: 1, Double: 1}},
		{name: "shift chords", script: "1,0 sc lr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "shift is forgotten by the next click", script: "2,0 sc lr lc lr", want: "F12## #####", clicks: Clicks{Left: 1, Double: 1}},
		{name: "both down from idle marks nothing", script: "2,0 cc 1,0 lr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "both down after left", script: "1,0 lc cc rr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "both down after right", script: "1,0 rc cc lr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "a second press changes nothing", script: "3,0 rc rc rr rr", want: "F1#F# #####", clicks: Clicks{Right: 1}},
		{name: "a click on a number does nothing without the option", script: "1,0 lc lr", want: untouched, clicks: Clicks{Left: 1}},
		{name: "a click on a number chords with the option", options: Options{ClickChords: true}, script: "1,0 lc lr", want: chorded, clicks: Clicks{Double: 1}},
		{name: "a press on a number presses all around with the option", options: Options{ClickChords: true}, script: "1,0 lc", want: "F1_## ___##"},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			g := drawn(board)
			play(t, g, "1,0 reveal 0,0 mark")
			g.clicks = Clicks{}
			g.SetOptions(c.options)
			play(t, g, c.script)
			expectPicture(t, g, c.want)
			if g.Clicks() != c.clicks {
				t.Errorf("clicks %+v, want %+v", g.Clicks(), c.clicks)
			}
		})
	}
}
