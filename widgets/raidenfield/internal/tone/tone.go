// Package tone is colour arithmetic for pictures that are computed pixel by pixel.
package tone

// Tone is an opaque colour, with channels from 0 to 255.
type Tone struct{ R, G, B float64 }

// Hex returns the tone written as 0xRRGGBB.
func Hex(rgb uint32) Tone {
	return Tone{float64(rgb >> 16), float64(rgb >> 8 & 0xff), float64(rgb & 0xff)}
}

// Mix returns t moved toward other, by a share from 0 to 1.
func (t Tone) Mix(other Tone, share float64) Tone {
	return Tone{t.R + (other.R-t.R)*share, t.G + (other.G-t.G)*share, t.B + (other.B-t.B)*share}
}

// Lit returns t brighter by a share of itself, or darker if that is negative.
func (t Tone) Lit(share float64) Tone {
	return Tone{t.R * (1 + share), t.G * (1 + share), t.B * (1 + share)}
}

// Put writes t with an opacity from 0 to 1 as one premultiplied RGBA pixel.
func (t Tone) Put(pixel []byte, opacity float64) {
	alpha := int(opacity * 255)
	channel := func(v float64) byte { return byte(min(max(int(v*opacity), 0), alpha)) }
	pixel[3], pixel[2], pixel[1], pixel[0] = byte(alpha), channel(t.B), channel(t.G), channel(t.R)
}

// Stop is a tone at one value of a Ramp.
type Stop struct {
	At   float64
	Tone Tone
}

// Ramp is a gradient, with its stops in rising order.
type Ramp []Stop

// At returns the ramp's tone at v, which may lie beyond either end.
func (r Ramp) At(v float64) Tone {
	if v <= r[0].At {
		return r[0].Tone
	}
	for i := 1; i < len(r); i++ {
		if v < r[i].At {
			return r[i-1].Tone.Mix(r[i].Tone, (v-r[i-1].At)/(r[i].At-r[i-1].At))
		}
	}
	return r[len(r)-1].Tone
}
