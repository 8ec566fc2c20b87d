package apptest

import (
	"slices"
	"time"

	"recess/app/internal/platform/gamepad"
	"recess/widgets/keys"
)

// padPorts is the system's gamepads.
type padPorts struct {
	changed func()
	plugged []*Pad
	// ever counts the pads that were plugged in, and reads how often one was read.
	ever, reads int
}

func (p *padPorts) Watch(changed func()) { p.changed = changed }

func (p *padPorts) Connected() (devices []gamepad.Device) {
	for _, pad := range p.plugged {
		devices = append(devices, pad.device)
	}
	return devices
}

func (p *padPorts) Read(id int) (gamepad.Reading, bool) {
	p.reads++
	if i := slices.IndexFunc(p.plugged, func(pad *Pad) bool { return pad.device.ID == id }); i >= 0 {
		return p.plugged[i].Reading, true
	}
	return gamepad.Reading{}, false
}

// Pad is a gamepad. A change to its Reading is seen in the next frame.
type Pad struct {
	gamepad.Reading
	app    *App
	device gamepad.Device
}

// Plug plugs a pad in.
func (a *App) Plug(family gamepad.Family) *Pad {
	a.pads.ever++
	pad := &Pad{app: a, device: gamepad.Device{ID: a.pads.ever, Family: family}}
	a.pads.plugged = append(a.pads.plugged, pad)
	a.padsChanged()
	return pad
}

func (a *App) padsChanged() {
	a.pads.changed()
	a.Pass(50 * time.Millisecond)
}

// PadReads counts how often a pad has been read.
func (a *App) PadReads() int { return a.pads.reads }

// Unplug takes the pad away, with whatever it holds.
func (p *Pad) Unplug() {
	p.app.pads.plugged = slices.DeleteFunc(p.app.pads.plugged, func(other *Pad) bool { return other == p })
	p.app.padsChanged()
}

const padFrame = 20 * time.Millisecond

// Hold puts a button down for a frame, and leaves it there.
func (p *Pad) Hold(button keys.Button) {
	p.Down = append(p.Down, button)
	p.app.Pass(padFrame)
}

// LetGo releases a button.
func (p *Pad) LetGo(button keys.Button) {
	p.Down = slices.DeleteFunc(p.Down, func(other keys.Button) bool { return other == button })
	p.app.Pass(padFrame)
}

// Press taps each button in turn.
func (p *Pad) Press(buttons ...keys.Button) {
	for _, button := range buttons {
		p.Hold(button)
		p.LetGo(button)
	}
}
