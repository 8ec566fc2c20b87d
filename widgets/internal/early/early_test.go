package early

import (
	"image"
	"slices"
	"testing"

	"recess/widgets/look"
)

func TestArtIsHandedOverOnceIfItFitsOneOfTheFirstTwoSizes(t *testing.T) {
	fits, lower, half, third := image.Pt(60, 90), image.Pt(60, 89), image.Pt(30, 45), image.Pt(20, 30)
	for _, c := range []struct {
		frames []image.Point
		want   []int
	}{
		{[]image.Point{fits, fits}, []int{7, 0}},
		{[]image.Point{lower}, []int{7}},
		{[]image.Point{{60, 91}}, []int{0}},
		{[]image.Point{half, half, fits}, []int{0, 0, 7}},
		{[]image.Point{half, third, fits}, []int{0, 0, 0}},
	} {
		var a Art[int]
		a.Begin(image.Point{}, look.Look{}, func() int { return 1 })
		a.Begin(fits, look.Look{}, func() int { return 7 })
		a.Begin(half, look.Look{}, func() int { return 2 })
		var got []int
		for _, size := range c.frames {
			art, _ := a.Take(size, look.Look{})
			got = append(got, art)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("frames of %v got %v, want %v", c.frames, got, c.want)
		}
	}
}

func TestArtOfAnotherLookOrAfterTheFirstFrameIsNotUsed(t *testing.T) {
	size := image.Pt(60, 90)
	var dark, late Art[int]
	dark.Begin(size, look.Look{Dark: true}, func() int { return 7 })
	late.Take(size, look.Look{})
	late.Begin(size, look.Look{}, func() int { return 7 })
	for _, a := range []*Art[int]{&dark, &late} {
		if art, ok := a.Take(size, look.Look{}); ok {
			t.Errorf("got %d", art)
		}
	}
}
