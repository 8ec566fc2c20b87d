package raidenfield

import (
	"bytes"
	"testing"

	"recess/games/raiden"
	"recess/widgets/look"
)

func pixelsOf(f *Field) []byte {
	frame := newFrame(120)
	f.Paint(frame, look.Look{})
	return frame.Pix
}

func TestACopiedStateIsShownWithTheEffectsUnderWay(t *testing.T) {
	f, twin := flown(raiden.Practice{Mission: 7}).after(1200), raiden.New(raiden.Config{})
	want := pixelsOf(f)
	if allocations := testing.AllocsPerRun(5, func() { twin.CopyFrom(f.game); f.Correct(twin) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	if !bytes.Equal(pixelsOf(f), want) {
		t.Error("a copy of the same state looks different")
	}
	if f.Jump(twin); bytes.Equal(pixelsOf(f), want) {
		t.Error("there were no effects to keep")
	}
}

func TestAStateFromBeforeBringsNoNewGround(t *testing.T) {
	f, agreed := flown(raiden.Practice{Mission: 1}).after(20), &raiden.Game{}
	agreed.CopyFrom(f.game)
	f.after(12).game.CopyFrom(agreed)
	f.Correct(f.game)
	if _, near := f.after(1).scenery.seam(); near || f.scenery.scrolled != 21 {
		t.Errorf("the scenery is %+v", f.scenery)
	}
}

func TestACorrectionAcrossTheStartOfAMissionMovesTheBankOfCloud(t *testing.T) {
	sc := scenery{terrain: raiden.Farmland, scrolled: 8000}
	sc.correct(raiden.Sea, 3)
	if _, near := sc.seam(); !near || sc.behind != raiden.Farmland {
		t.Errorf("corrected forward, the scenery is %+v", sc)
	}
	if sc.correct(raiden.Farmland, 7995); sc.hasBehind {
		t.Errorf("corrected back, the scenery is %+v", sc)
	}
}

func TestAPartnerGlidesToACorrectionWhileTheOwnFighterAnswersTheSoloKeys(t *testing.T) {
	game, truth := raiden.New(raiden.Config{Fighters: 2}), raiden.New(raiden.Config{Fighters: 2})
	f := New(game, nil)
	f.FlyApart(1)
	f.SetSource(func(player int) (input raiden.Input) {
		if player == 1 {
			input = f.PlayerInput(0)
		}
		return input
	})
	for range 10 {
		f.Tick()
		truth.Step(raiden.Input{Move: raiden.Point{X: -raiden.FighterSpeed}})
	}
	guessed, own := f.drawn(0).Pos, f.drawn(1).Pos
	game.CopyFrom(truth)
	if f.Correct(game); f.drawn(0).Pos != guessed || game.Fighter(0).Pos == guessed {
		t.Errorf("the partner leapt from %v to %v", guessed, f.drawn(0).Pos)
	}
	f.Press(Solo.Right)
	if f.Tick(); f.drawn(1).Pos.X != own.X+raiden.FighterSpeed {
		t.Errorf("the own fighter went from %v to %v", own, f.drawn(1).Pos)
	}
	if f.after(40); f.drawn(0).Pos != game.Fighter(0).Pos {
		t.Errorf("the partner stays at %v, and not %v", f.drawn(0).Pos, game.Fighter(0).Pos)
	}
}
