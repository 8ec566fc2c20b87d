package snakefield

import (
	"image/color"

	"recess/widgets/look"
)

// scenery is the look of a level.
type scenery struct {
	light, dark ground
	// litter is strewn faintly over the ground, and texture over each obstacle.
	litter, texture motif
	// tumbled turns each piece of texture at random, as nature would.
	tumbled bool
}

// motif names two pieces of art: one to use often, and one for a change.
type motif struct{ common, rare string }

// ground holds a scenery's colours in one theme.
type ground struct {
	// The floor shades from middle to rim.
	middle, rim color.NRGBA
	// detail is what the litter and the marks at the edges lean towards.
	detail   color.NRGBA
	obstacle color.NRGBA
}

func colours(middle, rim, detail, obstacle uint32) ground {
	return ground{look.RGB(middle), look.RGB(rim), look.RGB(detail), look.RGB(obstacle)}
}

var (
	meadow = scenery{
		light:  colours(0xeef5cf, 0xc4e0a0, 0x4d8a3c, 0x3c8a52),
		dark:   colours(0x1f4a3c, 0x102a26, 0x8fd6a0, 0x4f9068),
		litter: motif{"grass", "clover"}, texture: motif{"leaves", "blossom"}, tumbled: true,
	}
	lagoon = scenery{
		light:  colours(0xdcf7f0, 0x9fdde2, 0x1b85a0, 0xc9a25e),
		dark:   colours(0x143c56, 0x0b1d36, 0x7fd4ee, 0xbfa06a),
		litter: motif{"ripple", "bubbles"}, texture: motif{"pebbles", "starfish"}, tumbled: true,
	}
	citadel = scenery{
		light:  colours(0xfcf0dc, 0xecd0b8, 0x9a6648, 0x7d7099),
		dark:   colours(0x3a2850, 0x1d152e, 0xd2aef0, 0x9489b3),
		litter: motif{"crack", "inlay"}, texture: motif{"bricks", "slab"},
	}
	sceneries = [...]scenery{meadow, lagoon, citadel}

	// The greys are chosen for contrast, which those of the colours would lack.
	lightGreys = colours(0xfafafa, 0xe2e2e2, 0x505050, 0x808080)
	darkGreys  = colours(0x202020, 0x0c0c0c, 0xb0b0b0, 0x8c8c8c)
)

func sceneryOf(level int) scenery { return sceneries[(level-1)%len(sceneries)] }

func (s scenery) ground(l look.Look) ground {
	switch {
	case l.Monochrome && l.Dark:
		return darkGreys
	case l.Monochrome:
		return lightGreys
	case l.Dark:
		return s.dark
	default:
		return s.light
	}
}
