package picture_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"testing"

	"recess/widgets/look"
	"recess/widgets/picture"
)

var update = flag.Bool("update", false, "draw Icon.png again from logo.svg")

func TestIconIsTheLogo(t *testing.T) {
	const path = "../../Icon.png"
	logo := image.NewRGBA(image.Rect(0, 0, 512, 512))
	picture.Logo(logo, look.Look{})
	if *update {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, logo); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, encoded.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	icon, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	const rounding = 0x1000 // processors round edges differently
	for y := range 512 {
		for x := range 512 {
			_, got, _, _ := icon.At(x, y).RGBA()
			_, want, _, _ := logo.At(x, y).RGBA()
			if max(got, want)-min(got, want) > rounding {
				t.Fatalf("Icon.png differs from logo.svg at %d,%d: run go test ./widgets/picture -update", x, y)
			}
		}
	}
}
