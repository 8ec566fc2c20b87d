package mines

// buttons is the state of the left and right buttons.
type buttons uint8

const (
	idle buttons = iota
	left
	right
	// rightUnused is the right button, pressed where nothing could be marked.
	rightUnused
	both
	// bothUnused is reached from rightUnused, whose click is taken back when the chord comes.
	bothUnused
	// leftSpent is the left button, still held after a chord. Its release opens nothing.
	leftSpent
)

type mouse struct {
	buttons buttons
	shifted bool
	middle  bool
	pointer Cell
}

func (g *Game) interpret(in Input) Event {
	switch in.Kind {
	case Reveal:
		return g.click(in.Cell, g.isOpen(in.Cell))
	case Mark:
		g.clicks.Right++
		return g.mark(in.Cell)
	case Undo:
		return g.undo()
	case Help:
		g.helped = true
		return Nothing
	case Cancel:
		g.mouse = mouse{}
		return Nothing
	default:
		g.mouse.pointer = in.Cell
		return g.stepMouse(in.Kind)
	}
}

func (g *Game) stepMouse(kind InputKind) Event {
	switch kind {
	case LeftDown, ShiftLeftDown:
		g.leftDown(kind == ShiftLeftDown)
	case LeftUp:
		return g.leftUp()
	case RightDown:
		return g.rightDown()
	case RightUp:
		return g.rightUp()
	case BothDown:
		g.leftDown(false)
		return g.rightDown()
	case MiddleDown:
		g.mouse.middle = true
	case MiddleUp:
		g.mouse.middle = false
		return g.click(g.mouse.pointer, true)
	default:
	}
	return Nothing
}

func (g *Game) leftDown(shifted bool) {
	switch m := &g.mouse; m.buttons {
	case idle:
		m.buttons, m.shifted = left, shifted
	case right:
		m.buttons = both
	case rightUnused:
		m.buttons = bothUnused
	default:
	}
}

func (g *Game) leftUp() Event {
	switch m := &g.mouse; m.buttons {
	case left:
		chords := g.leftChords()
		m.buttons = idle
		return g.click(m.pointer, chords)
	case both, bothUnused:
		return g.leaveBoth(right)
	case leftSpent:
		m.buttons = idle
	default:
	}
	return Nothing
}

func (g *Game) rightDown() Event {
	switch m := &g.mouse; m.buttons {
	case idle:
		g.clicks.Right++
		event := g.mark(m.pointer)
		m.buttons = rightUnused
		if event == Marked {
			m.buttons = right
		}
		return event
	case left, leftSpent:
		m.buttons = both
	default:
	}
	return Nothing
}

func (g *Game) rightUp() Event {
	switch g.mouse.buttons {
	case right, rightUnused:
		g.mouse.buttons = idle
	case both, bothUnused:
		return g.leaveBoth(leftSpent)
	default:
	}
	return Nothing
}

func (g *Game) leaveBoth(next buttons) Event {
	if g.mouse.buttons == bothUnused {
		g.clicks.Right--
	}
	g.mouse.buttons = next
	return g.click(g.mouse.pointer, true)
}

// click counts and plays an open or a chord. Outside the board a left click counts, and a chord does not.
func (g *Game) click(c Cell, chords bool) Event {
	if !chords {
		g.clicks.Left++
		return g.open(c)
	}
	if g.Level().Contains(c) {
		g.clicks.Double++
	}
	return g.chord(c)
}

func (g *Game) leftChords() bool {
	return g.mouse.shifted || g.options.ClickChords && g.isOpen(g.mouse.pointer)
}

// reach is how far from the pointer a release would act: 0 for an open, 1 for a chord.
func (g *Game) reach() (cells int, pressing bool) {
	m := g.mouse
	switch {
	case !g.Level().Contains(m.pointer):
		return 0, false
	case m.middle, m.buttons == both, m.buttons == bothUnused, m.buttons == left && g.leftChords():
		return 1, true
	default:
		return 0, m.buttons == left
	}
}

// Pressing reports whether a button is held on the board whose release would open or chord.
func (g *Game) Pressing() bool {
	_, pressing := g.reach()
	return pressing
}

// Pressed reports whether a cell of the board looks pushed in by the buttons that are held.
func (g *Game) Pressed(c Cell) bool {
	reach, pressing := g.reach()
	across, down := c.Column-g.mouse.pointer.Column, c.Row-g.mouse.pointer.Row
	return pressing && max(across, -across, down, -down) <= reach && g.board.squares[g.Level().index(c)].openable()
}
