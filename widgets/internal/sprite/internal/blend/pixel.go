package blend

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
)

// pixel is premultiplied RGBA in one word, red lowest, so that two channels share a multiplication.
type pixel uint32

func load(b []byte) pixel     { return pixel(binary.LittleEndian.Uint32(b)) }
func store(b []byte, p pixel) { binary.LittleEndian.PutUint32(b, uint32(p)) }

func premultiplied(c color.NRGBA) pixel {
	return (pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | 0xff<<24).times(c.A)
}

// times scales every channel by factor/255, rounded.
func (p pixel) times(factor uint8) pixel {
	const lanes, half = 0x00ff00ff, 0x00800080
	even := (p&lanes)*pixel(factor) + half
	odd := (p>>8&lanes)*pixel(factor) + half
	return (even+(even>>8&lanes))>>8&lanes | (odd+(odd>>8&lanes))&^lanes
}

func over(below, above pixel) pixel {
	return above + below.times(0xff-uint8(above>>24))
}

// solidRow stands for every row of a sprite that is opaque all over.
var solidRow = bytes.Repeat([]byte{0xff}, 4096)

// Fill paints a rectangle of frame with a colour, which may be translucent.
func Fill(frame *image.RGBA, area image.Rectangle, c color.NRGBA) {
	area = area.Intersect(frame.Rect)
	ink := premultiplied(c)
	if vectors && c.A < 0xff {
		for x := area.Min.X; x < area.Max.X; x += len(solidRow) / 4 {
			dst := frame.Pix[frame.PixOffset(x, area.Min.Y):frame.PixOffset(area.Max.X, area.Max.Y-1)]
			tintBlock(&block{
				dst: &dst[0], src: &solidRow[0], dstStride: frame.Stride, rowBytes: min(4*(area.Max.X-x), len(solidRow)), height: area.Dy(),
			}, ink)
		}
		return
	}
	var first []byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := frame.Pix[frame.PixOffset(area.Min.X, y):][:4*area.Dx()]
		if first != nil && c.A == 0xff {
			copy(row, first)
			continue
		}
		for i := 0; i < len(row); i += 4 {
			store(row[i:], over(load(row[i:]), ink))
		}
		first = row
	}
}
