package arena

import (
	"image"
	"time"

	"recess/widgets/clock"
	"recess/widgets/picture"
)

// details are the resolutions of a field, in percent of the screen's. Each has half the pixels of the last.
var details = [...]int{100, 70, 50, 35}

const (
	// narrowestFrame is the least that a field is brought down to, in pixels. Raiden's bullets need as much.
	narrowestFrame = 480
	// lateFrame is the interval that counts as late.
	lateFrame = tickLength * 5 / 4
	// spellLength is how long frames are watched before each verdict.
	spellLength = time.Second
	// firstPatience is the spells on time after which more detail is tried. A try that fails doubles it.
	firstPatience, longestPatience = 4, 128
)

// pace lowers a field's resolution while its frames run late. Nothing tells how fast a sharper frame would be,
// since most of its cost lies in OpenGL, so that is tried now and then.
type pace struct {
	clock clock.Clock
	last  time.Time
	spell spell
	// level is an index of details.
	level int
	// unsettled is set for the spell after a change, in which new sprites are made.
	unsettled bool
	// trying is set from a rise in detail until that has held for a spell.
	trying bool
	// onTime counts spells in a row. Below 0, it counts the spells until the next verdict.
	onTime, patience int
	// sharpRate is the frames of the last late spell at full detail.
	sharpRate int
}

type spell struct {
	length       time.Duration
	frames, late int
}

// KeepPace lets the view compose its field at a lower resolution while frames run late. Words and readouts
// are no part of that frame, and stay sharp.
func (v *View) KeepPace(c clock.Clock) { v.pace = &pace{clock: c, patience: firstPatience} }

func (v *View) timeFrame() {
	if v.pace == nil {
		return
	}
	if spell, over := v.pace.frame(); over {
		v.pace.judge(spell, lowestLevel(picture.ExpectedPixels(v.picture.Size())))
		v.picture.SetDetail(details[v.pace.level])
	}
}

func lowestLevel(screen image.Point) (level int) {
	for level+1 < len(details) && min(screen.X, screen.Y)*details[level+1]/100 >= narrowestFrame {
		level++
	}
	return level
}

// frame counts one, and returns the spell if that is over.
func (p *pace) frame() (spell, bool) {
	now := p.clock.Now()
	interval := now.Sub(p.last)
	if p.last = now; interval > spellLength { // the game stood still
		p.spell, p.unsettled = spell{}, true
		return spell{}, false
	}
	s := &p.spell
	s.length, s.frames = s.length+interval, s.frames+1
	if interval > lateFrame {
		s.late++
	}
	if s.length < spellLength {
		return spell{}, false
	}
	ended := *s
	*s = spell{}
	return ended, true
}

func (p *pace) judge(s spell, lowest int) {
	late, rate := 4*s.late > s.frames, int(time.Duration(s.frames)*time.Second/s.length)
	switch {
	case p.level > lowest: // the window has shrunk
		p.change(lowest)
	case p.unsettled:
		p.unsettled = false
	case p.onTime < 0:
		p.onTime++
	case !late:
		p.keptTime()
	case p.level < lowest:
		if p.level == 0 {
			p.sharpRate = rate
		}
		if p.trying {
			p.patience = min(2*p.patience, longestPatience)
		}
		p.change(p.level + 1)
	case p.level > 0 && rate <= p.sharpRate+p.sharpRate/10:
		// Something else holds the frames back, such as a screen of 30 Hz, so they may as well be sharp.
		p.change(0)
		p.onTime = -longestPatience
	default:
		p.onTime = 0
	}
}

func (p *pace) keptTime() {
	if p.trying {
		p.trying, p.patience = false, max(p.patience/2, firstPatience)
	}
	if p.onTime++; p.level > 0 && p.onTime >= p.patience {
		p.change(p.level - 1)
		p.trying = true
	}
}

func (p *pace) change(level int) { p.level, p.unsettled, p.trying, p.onTime = level, true, false, 0 }
