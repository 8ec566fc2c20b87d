package minefield

import (
	"image"

	"recess/games/mines"
	"recess/widgets/internal/sprite"
	"recess/widgets/look"
)

// mood is an expression of the face, and the name of its drawing.
type mood string

const (
	smiling mood = "smiling"
	tense   mood = "tense"
	dead    mood = "dead"
	winner  mood = "winner"
)

func (f *Field) mood() mood {
	switch game := f.game; {
	case game.Status() == mines.Won:
		return winner
	case game.Status() == mines.Lost, f.lock == Stunned:
		return dead
	case game.Pressing() && !f.reviewing(), f.touch.hold.under():
		return tense
	default:
		return smiling
	}
}

type faceKey struct {
	mood    mood
	pressed bool
	classic bool
	side    int
	look    look.Look
}

// faceButton keeps the picture that it last drew.
type faceButton struct {
	key     faceKey
	picture *sprite.Sprite
}

func (f *faceButton) draw(frame *image.RGBA, at image.Point, key faceKey) {
	if f.picture == nil || f.key != key {
		f.key, f.picture = key, drawFace(key)
	}
	f.picture.Draw(frame, at)
}

func drawFace(key faceKey) *sprite.Sprite {
	img := image.NewRGBA(image.Rect(0, 0, key.side, key.side))
	area := img.Rect.Inset(key.side / 16)
	switch {
	case key.classic:
		drawClassicKey(img, img.Rect, !key.pressed, max(key.side/14, 1))
		area = img.Rect.Inset(key.side / 10)
	case key.pressed:
		sprite.FillRounded(img, img.Rect, key.side/9, key.look.Themed(look.Steel, look.Slate))
	default:
		drawKey(img, img.Rect, key.look)
		area = area.Sub(image.Pt(0, key.side/24))
	}
	drawArt(img, area, "face", key.look.Either(look.Yellow, look.White), key.look)
	drawArt(img, area, string(key.mood), look.Ink, key.look)
	return sprite.FromImage(img)
}
