//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"recess/internal/testkit"
)

// lead takes the monkey to a place. That begins with an empty data folder, since the way
// does not hold in whatever language, keys and saved games the monkey has left behind.
func (m *monkey) lead(p place) {
	d, den := m.cage.desktop, m.cage.den()
	left, err := filepath.Glob(filepath.Join(den, "[^.]*")) // all but the caches
	d.must(err)
	for _, path := range left {
		if path != m.keptFolder() && path != d.padFolder() {
			d.must(os.RemoveAll(path))
		}
	}
	d.xdotool(append(moveTo(offTheWindow), strings.Fields("mouseup 1 mouseup 2 mouseup 3 keyup "+heldKeys)...)...)
	m.folder = filepath.Join(den, "fresh")
	m.start(p.arguments(d, den)...)
	m.window.guide().reach(p)
}

// visit lets the monkey loose at a place: for half of the events there, and for a quarter anywhere.
// The last quarter comes after a new start, with the data that the visit has left, or with the kept folder.
func (m *monkey) visit(p place, events int, thenKept bool) error {
	m.lead(p)
	quarter := events / 4
	m.hands.staying = true
	if err := m.send(events - 2*quarter); err != nil {
		return err
	}
	m.hands.staying = false
	if err := m.sendAndStop(quarter); err != nil {
		return err
	}
	if thenKept {
		m.folder = m.keptFolder()
	}
	m.start()
	return m.sendAndStop(quarter)
}

func (m *monkey) sendAndStop(events int) error {
	if err := m.send(events); err != nil {
		return err
	}
	return m.stop()
}

func TestMonkeyFindsNoCrashHangOrThreadWarning(t *testing.T) {
	t.Parallel()
	events, rounds, tour := testkit.Rounds(1500, 100_000), testkit.Rounds(1, 2), placesNamed(t, "editor", "online-raiden")
	if *monkeyEvents > 0 {
		events = *monkeyEvents
	}
	if testkit.Proving() || *onlyPlaces != "" {
		tour = places(t)
	}
	m, visits := newMonkey(t, program), rounds*len(tour)
	for visit := range visits {
		round, nth := visit/len(tour), visit%len(tour)
		p := tour[nth]
		t.Logf("to %s, after %d events", p.name, m.events)
		if err := m.visit(p, (events-m.events)/(visits-visit), (round+nth)%2 == 1); err != nil {
			t.Fatalf("seed %d, from %s, after %d events: %v", *monkeySeed, p.name, m.events, err)
		}
	}
	t.Logf("%d events, %d of them from the pad, from %d places in %d starts; bursts by title: %v", m.events, m.padEvents, len(tour), m.starts, m.titles)
	if m.events != events {
		t.Errorf("%d events were to be sent", events)
	}
	if m.padEvents < events/25 {
		t.Error("the pad was hardly read")
	}
	if len(m.titles) < 3 {
		t.Error("the monkey hardly switched games, so its input may not arrive")
	}
}
