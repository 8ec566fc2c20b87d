package raidenfield

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"recess/games/raiden"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// crowded returns a field far fuller than any mission's. No input leads there, so it is written as a saved game:
// enemies that hang in the air and hold their fire, and bullets that circle for ever.
func crowded(bullets, enemies int) (*Field, error) {
	const (
		header  = len("RAIDEN") + 1 + crc32.Size
		forever = 1 << 20
		stand   = 14 // the path with no speed
	)
	random := rand.New(rand.NewPCG(1, 1))
	place := func() string {
		return fmt.Sprintf(`{"X":%d,"Y":%d}`, (12+random.IntN(raiden.Width-24))*raiden.Pixel, (12+random.IntN(raiden.Height-24))*raiden.Pixel)
	}
	list := func(count int, item func(i int) string) json.RawMessage {
		items := make([]string, count)
		for i := range items {
			items[i] = item(i)
		}
		return json.RawMessage("[" + strings.Join(items, ",") + "]")
	}
	snapshot, err := raiden.New(raiden.Config{}).Snapshot()
	if err != nil {
		return nil, err
	}
	var saved struct {
		Rules, Random json.RawMessage
		State         map[string]json.RawMessage
	}
	if err := json.Unmarshal([]byte(strings.Replace(string(snapshot[header:]), `"Safe":0`, fmt.Sprint(`"Safe":`, forever), 1)), &saved); err != nil {
		return nil, err
	}
	saved.State["LastID"] = json.RawMessage(fmt.Sprint(enemies))
	saved.State["Enemies"] = list(enemies, func(i int) string {
		return fmt.Sprintf(`{"ID":%d,"Kind":%d,"Pos":%s,"Heading":32768,"Armour":%d,"Reload":%[4]d,"Path":%d}`, i+1, i%4, place(), forever, stand)
	})
	saved.State["Bullets"] = list(bullets, func(i int) string {
		return fmt.Sprintf(`{"Kind":%d,"Pos":%s,"Heading":%d,"Speed":256,"Steer":%d,"Turn":1100}`, i%4, place(), random.IntN(1<<16), forever)
	})
	body, err := json.Marshal(saved)
	if err != nil {
		return nil, err
	}
	game, err := raiden.Restore(append(binary.BigEndian.AppendUint32(snapshot[:header-crc32.Size], crc32.ChecksumIEEE(body)), body...))
	if err != nil {
		return nil, err
	}
	return New(game, nil), nil
}

func crowdedField(tb testing.TB) *Field {
	tb.Helper()
	f, err := crowded(2000, 100)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

// warm paints until the boss has been asked for, and waits for its sprites.
func warm(f *Field, frame *image.RGBA, ticks int) {
	for range ticks {
		f.after(1).Paint(frame, look.Look{})
	}
	boss, _ := f.game.Boss()
	for _, pose := range slices.Concat(bossModels[boss.Kind].poses(), bossModels[raiden.Reaper+boss.Kind].poses()) {
		f.scene.atlas.Sprite(pose)
	}
}

func TestTickAndPaintAllocateNothingOnceWarm(t *testing.T) {
	for name, start := range map[string]func() *Field{
		"a crowd": func() *Field { return crowdedField(t) },
		"an arc and a bulwark at a train": func() *Field {
			game := raiden.New(raiden.Config{
				Rules: 2, Crafts: [2]raiden.Craft{raiden.Ox}, Practice: raiden.Practice{Mission: 5, MidBoss: true, SecondGun: true, NoDeaths: true},
			})
			f := New(game, nil)
			f.SetHitBoxes(true)
			for f.Press(Solo.Fire); game.Route().Scene != raiden.SetPiece; {
				f.Tick()
			}
			f.Press(Solo.Bomb)
			return f
		},
		"a laser":       func() *Field { return flown(raiden.Practice{Mission: 7}).after(1200) },
		"a boss's fall": func() *Field { return flown(raiden.Practice{Mission: 1, BossOnly: true}).after(1700) },
	} {
		// One field makes the sprites, and its twin then plays the same steps with them.
		const runs, ticks = 4, 60
		first, twin, frame := start(), start(), newFrame(120)
		warm(first, frame, (1+runs)*ticks)
		twin.scene = first.scene
		allocations := testing.AllocsPerRun(runs, func() {
			for range ticks {
				twin.after(1).Paint(frame, look.Look{})
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations in %d frames", name, allocations, ticks)
		}
	}
}

func TestBulletsDrawnInBandsAreThoseDrawnInTurn(t *testing.T) {
	f := crowdedField(t).after(7)
	s, banded, inTurn := newFieldScene(image.Pt(720, 960), look.Look{}), newFrame(720), newFrame(720)
	s.frame, s.ticks = banded, 7
	s.drawBullets(f.game)
	s.frame = inTurn
	for bullet := range f.game.Bullets() {
		s.drawBullet(bullet)
	}
	if s.swarm.drawLower == nil || !slices.Equal(banded.Pix, inTurn.Pix) {
		t.Errorf("they differ; in bands: %v", s.swarm.drawLower != nil)
	}
	if allocations := testing.AllocsPerRun(5, func() { s.drawBullets(f.game) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkBullets draws 20,000 at 720×960.
func BenchmarkBullets(b *testing.B) {
	f, err := crowded(20_000, 0)
	if err != nil {
		b.Fatal(err)
	}
	s := newFieldScene(image.Pt(720, 960), look.Look{})
	s.frame = newFrame(720)
	s.drawBullets(f.after(1).game)
	b.Run("bands", func(b *testing.B) {
		for b.Loop() {
			s.drawBullets(f.game)
		}
	})
	b.Run("in-turn", func(b *testing.B) {
		for b.Loop() {
			for bullet := range f.game.Bullets() {
				s.drawBullet(bullet)
			}
		}
	})
}

// paintPlainly is the field's picture by image/draw, from the same sprites. It is spared the shadows,
// the clouds and the fighter.
func paintPlainly(f *Field, frame, ground *image.RGBA) {
	s := f.scene
	area := func(picture *sprite.Sprite, at spot) image.Rectangle {
		return picture.Image().Rect.Add(s.corner(picture, at))
	}
	draw.Draw(frame, frame.Rect, ground, image.Point{}, draw.Src)
	for enemy := range f.game.Enemies() {
		body := s.body(enemy)
		draw.Draw(frame, area(body, spotOf(enemy.Pos)), body.Image(), image.Point{}, draw.Over)
	}
	for bullet := range f.game.Bullets() {
		picture := s.atlas.Sprite(s.bulletPose(bullet))
		draw.Draw(frame, area(picture, spotOf(bullet.Pos)), picture.Image(), image.Point{}, draw.Over)
	}
}

// BenchmarkCompose paints 2,000 bullets and 100 enemies at 720×960.
func BenchmarkCompose(b *testing.B) {
	f, frame := crowdedField(b), newFrame(720)
	warm(f, frame, 40)
	b.Run("field", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			f.Paint(frame, look.Look{})
		}
	})
	ground := &image.RGBA{Pix: slices.Clone(frame.Pix), Stride: frame.Stride, Rect: frame.Rect}
	b.Run("image-draw", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			paintPlainly(f, frame, ground)
		}
	})
}

// BenchmarkResize paints a boss fight at a new size: stretched, as during a drag, and exact, as once after it.
func BenchmarkResize(b *testing.B) {
	for _, width := range []int{540, 1080} {
		f, frames := flown(raiden.Practice{Mission: 4, BossOnly: true}).after(700), [...]*image.RGBA{newFrame(width), newFrame(width + 3)}
		b.Run(fmt.Sprint("exact/", width), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				f.Paint(frames[i%2], look.Look{})
			}
		})
		warm(f, newFrame(width-3), 40)
		f.OnResize(func() {})
		b.Run(fmt.Sprint("stretched/", width), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				f.Paint(frames[i%2], look.Look{})
			}
		})
	}
}
