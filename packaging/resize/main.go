// Command resize scales the square PNG on standard input to the side that it is given, for a package's icons.
package main

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"strconv"

	"golang.org/x/image/draw"
)

func main() {
	if err := resize(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "resize:", err)
		os.Exit(1)
	}
}

func resize(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: resize SIDE <in.png >out.png")
	}
	side, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	icon, err := png.Decode(os.Stdin)
	if err != nil {
		return err
	}
	scaled := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(scaled, scaled.Rect, icon, icon.Bounds(), draw.Src, nil)
	return png.Encode(os.Stdout, scaled)
}
