//go:build linux

package e2e

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// control is a button or a direction of a pad, in the numbers of linux/input-event-codes.h.
type control struct {
	kind, code uint16
	pressed    int32
}

const full = 32767

var (
	padA, padB, padX    = control{unix.EV_KEY, 0x130, 1}, control{unix.EV_KEY, 0x131, 1}, control{unix.EV_KEY, 0x133, 1}
	padRB               = control{unix.EV_KEY, 0x137, 1}
	padSelect, padStart = control{unix.EV_KEY, 0x13a, 1}, control{unix.EV_KEY, 0x13b, 1}
	padLeft, padRight   = control{unix.EV_ABS, 0x10, -1}, control{unix.EV_ABS, 0x10, 1}
	padUp, padDown      = control{unix.EV_ABS, 0x11, -1}, control{unix.EV_ABS, 0x11, 1}
	padLT               = control{unix.EV_ABS, 2, 255}

	leftStickLeft, leftStickRight = control{unix.EV_ABS, 0, -full}, control{unix.EV_ABS, 0, full}
	leftStickUp, rightStickDown   = control{unix.EV_ABS, 1, -full}, control{unix.EV_ABS, 4, full}
)

func (c control) released() control { return control{kind: c.kind, code: c.code} }

// fakePad is a FIFO that testdata/fakepad.c passes off as a device.
type fakePad struct {
	*desktop
	fifo *os.File
}

// padFolder lies where a caged program can see it too.
func (d *desktop) padFolder() string { return filepath.Join(d.den(), "input") }

// withPadPorts has the programs that are started from now on see the desktop's pads, and no others.
func (d *desktop) withPadPorts() *desktop {
	d.t.Helper()
	source, err := filepath.Abs("testdata/fakepad.c")
	d.must(err)
	library := filepath.Join(d.padFolder(), "fakepad.so")
	d.must(os.MkdirAll(d.padFolder(), 0o700))
	d.run("gcc", "-shared", "-fPIC", "-o", library, source, "-ldl")
	d.env = append(d.env, "LD_PRELOAD="+library, "FAKE_INPUT="+d.padFolder())
	return d
}

// plug returns once Recess has read the pad at rest.
func (d *desktop) plug(number int) fakePad {
	d.t.Helper()
	pad := d.newPad(number)
	pad.rest(settling)
	return pad
}

func (d *desktop) newPad(number int) fakePad {
	d.t.Helper()
	path := filepath.Join(d.padFolder(), "event"+strconv.Itoa(number))
	d.must(syscall.Mkfifo(path, 0o600))
	fifo, err := os.OpenFile(path, os.O_RDWR, 0)
	d.must(err)
	d.t.Cleanup(func() { _ = fifo.Close() })
	return fakePad{d, fifo}
}

func (p fakePad) unplug() { p.must(os.Remove(p.fifo.Name())) }

// write queues a change. One of EV_SYN, the zero control, ends a poll.
func (p fakePad) write(change control) {
	p.must(binary.Write(p.fifo, binary.NativeEndian, struct {
		Time       unix.Timeval
		Kind, Code uint16
		Value      int32
	}{Kind: change.kind, Code: change.code, Value: change.pressed}))
}

func (p fakePad) unread() int {
	count, err := unix.IoctlGetInt(int(p.fifo.Fd()), unix.TIOCINQ)
	p.must(err)
	return count
}

// queue has each change made in a frame of its own.
func (p fakePad) queue(changes ...control) {
	for _, change := range changes {
		p.write(change)
		p.write(control{})
	}
}

// set returns once Recess has read the changes.
func (p fakePad) set(changes ...control) {
	p.t.Helper()
	p.queue(changes...)
	p.waitUntil("the pad is read", func() bool { return p.unread() == 0 })
}

// settling is enough polls for a pad to be followed. Looking for pads reads them too.
const settling = 8

// rest lets some polls go by.
func (p fakePad) rest(polls int) { p.set(make([]control, polls/2)...) }

func (p fakePad) press(controls ...control) {
	p.t.Helper()
	var changes []control
	for _, c := range controls {
		changes = append(changes, c, c.released())
	}
	p.set(changes...)
}
