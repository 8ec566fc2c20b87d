package snake

import (
	"slices"
	"strings"
	"testing"
)

func mustRead(t *testing.T, text string) Sketch {
	t.Helper()
	sketch, err := ReadSketch([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return sketch
}

func TestAnySketchReadsBackTheSame(t *testing.T) {
	const signs = "....####=+1234^>v<AaHh"
	for seed := range seeds() {
		random := newRandom(seed)
		sketch := Sketch{Name: []string{"", "a; b: c", "池塘…", "name: x"}[seed%4], Scenery: Scenery(seed % (Sceneries + 1))}
		sketch.Resize(random.IntN(MaxWidth+3), random.IntN(MaxHeight+3))
		for cell := range cellsOf(MaxWidth, MaxHeight) {
			sketch.Set(cell, Sign(signs[random.IntN(len(signs))]))
		}
		if got := mustRead(t, string(sketch.File())); got != sketch {
			t.Fatalf("%s\ncame back as\n%s", sketch.File(), got.File())
		}
	}
}

func TestANameStaysOnItsLine(t *testing.T) {
	sketch := mustRead(t, "..\n..")
	sketch.Name = " one\n##\r" + strings.Repeat("é", 50)
	if got := mustRead(t, string(sketch.File())); got.height != 2 || got.Name != "one ## "+strings.Repeat("é", 33) {
		t.Errorf("got\n%s", got.File())
	}
}

func TestACheckFindsEveryFaultWithItsCell(t *testing.T) {
	type finding struct {
		fault Fault
		cell  Cell
	}
	for text, want := range map[string][]finding{
		".....1>..... ..A..1>...<. #2>.........": {
			{FaultLonePortal, Cell{2, 1}}, {FaultSecondStart, Cell{5, 1}}, {FaultCramped, Cell{1, 2}}, {FaultStrayArrow, Cell{10, 1}},
		},
		"..=..1>..... ............": {{FaultCramped, Cell{5, 0}}},
		"############ #.....1>.#.# #........### #...A.....a# ############": {
			{WarningNearWall, Cell{6, 1}}, {WarningPocket, Cell{10, 1}}, {WarningBlindPortal, Cell{4, 3}},
		},
		"######.##### .....1>..... ............ ############": {{WarningDeadEnd, Cell{6, 0}}},
	} {
		sketch := mustRead(t, strings.ReplaceAll(text, " ", "\n"))
		board, faults := sketch.Check()
		var got []finding
		for _, fault := range faults {
			got = append(got, finding{fault.Fault, fault.Cell})
		}
		if !slices.Equal(got, want) || (board != nil) != want[0].fault.Warning() {
			t.Errorf("%s gives %v", text, got)
		}
	}
}

func TestThePacksAreFairAndEachHasItsOwnIdea(t *testing.T) {
	seen := map[cellSet]bool{}
	for pack := range Pack(Packs) {
		for number := 1; number <= Levels; number++ {
			sketch := pack.Level(number)
			b, warnings := sketch.Check()
			if len(warnings) > 0 || b.Seats() != MaxPlayers || b.name == "" || b.scenery == 0 || seen[b.fixtures()] {
				t.Fatalf("%q has too few seats, no name, no scenery or no shape of its own, or else %v", sketch.Name, warnings)
			}
			seen[b.fixtures()] = true
			if (b.portals.count() > 0) != (pack == PortalPack) || b.hasGates() != (pack == GatePack) {
				t.Errorf("%s does not belong in its pack", b.name)
			}
			stops := b.fixtures()
			for _, starts := range b.starts {
				if run := min(b.run(starts[RightHand], ampleRun, &stops), b.run(starts[LeftHand], ampleRun, &stops)); run < ampleRun-2 {
					t.Errorf("%s leaves only %d moves to react at %v", b.name, run, starts)
				}
			}
			if pack == FirstPack && number >= 4 && hasSafeLane(b) {
				t.Errorf("on %s a snake can run for ever", b.name)
			}
		}
	}
}
