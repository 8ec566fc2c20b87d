//go:build linux

package e2e

import (
	"bytes"
	"encoding/binary"
	"image"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// glass is the frame buffer itself, shared with Xvfb, so that a look costs microseconds.
type glass struct {
	*desktop
	pixels *image.RGBA
}

// rowStep is how many rows a look moves down at a time. Nothing that matters is thinner.
const rowStep = 3

func (d *desktop) glass() glass {
	d.t.Helper()
	file, err := os.OpenFile(filepath.Join(d.home, "Xvfb_screen0"), os.O_RDWR, 0)
	d.must(err)
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	d.must(err)
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	d.must(err)
	d.t.Cleanup(func() { _ = syscall.Munmap(data) })
	pixels := d.screen()
	pixels.Pix = data[len(data)-len(pixels.Pix):]
	return glass{d, pixels}
}

func (g glass) row(area image.Rectangle, y int) []byte {
	return g.pixels.Pix[g.pixels.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

// timeUntil looks about twice a millisecond, and returns how long after start a condition held.
func (g glass) timeUntil(what string, start time.Time, holds func() bool) time.Duration {
	g.t.Helper()
	for !holds() {
		if time.Since(start) > patience {
			g.t.Fatalf("waited in vain until %s; the screen is in %s", what, keep(g.screen()))
		}
		_ = syscall.Nanosleep(&syscall.Timespec{Nsec: 400_000}, nil) // time.Sleep takes at least a millisecond
	}
	return time.Since(start)
}

// showsPicture reports whether the screen has more than a window's plain background on the black desktop.
func (g glass) showsPicture() bool {
	const colourBits = 0xffffff
	whole, background := g.pixels.Rect, uint32(0)
	black := make([]byte, 4*whole.Dx())
	for y := 0; y < whole.Dy(); y += rowStep {
		row := g.row(whole, y)
		if bytes.Equal(row, black) {
			continue
		}
		for ; len(row) > 0; row = row[4:] {
			switch colour := binary.LittleEndian.Uint32(row) & colourBits; {
			case colour == 0 || colour == background:
			case background == 0:
				background = colour
			default:
				return true
			}
		}
	}
	return false
}

// watch returns a way to ask whether an area has changed since now.
func (g glass) watch(area image.Rectangle) (changed func() bool) {
	var before [][]byte
	for y := area.Min.Y; y < area.Max.Y; y += rowStep {
		before = append(before, bytes.Clone(g.row(area, y)))
	}
	return func() bool {
		for i, row := range before {
			if !bytes.Equal(row, g.row(area, area.Min.Y+i*rowStep)) {
				return true
			}
		}
		return false
	}
}

// smudge spoils one pixel, and returns a way to ask whether a frame has been drawn over it since.
// Watching the picture would miss a frame that is the same as the last.
func (g glass) smudge(at image.Point) (drawnOver func() bool) {
	dirt, pixel := []byte{0x12, 0xfe, 0xdc}, g.pixels.Pix[g.pixels.PixOffset(at.X, at.Y):]
	copy(pixel, dirt)
	return func() bool { return !bytes.HasPrefix(pixel, dirt) }
}

// waitForRest waits until a window has drawn nothing at so many looks in a row.
func (g glass) waitForRest(area image.Rectangle, looks int) {
	g.t.Helper()
	drawnOver, quiet := g.smudge(area.Min), 0
	g.waitUntil("the window stops drawing", func() bool {
		if quiet++; drawnOver() {
			drawnOver, quiet = g.smudge(area.Min), 0
		}
		return quiet > looks
	})
}
