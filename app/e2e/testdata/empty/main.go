// Empty is the baseline of the benchmarks: a Fyne window of the given width and height, with one word in it.
package main

import (
	"bytes"
	"flag"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	width, height := flag.Int("width", 640, "in pixels"), flag.Int("height", 480, "in pixels")
	filled := flag.Bool("raster", false, "fill the window with a raster that costs nothing to paint")
	flag.Parse()
	const id = "games.recess.empty"
	app.SetMetadata(fyne.AppMetadata{ID: id, Name: "Empty", Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID(id).NewWindow("Empty")
	// As in Recess: with this hook, Fyne now and then deadlocks at exit.
	fyne.CurrentApp().Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }).SetOnStoppedHookExecuted(nil)
	word := widget.NewLabel("Empty")
	var content fyne.CanvasObject = word
	if *filled {
		content = container.NewStack(plainRaster(*width, *height), word)
		window.SetPadded(false)
	}
	window.SetContent(content)
	// Something to see at each key, to time the way from a key to the screen.
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		word.Text = string(event.Name)
		content.Refresh()
	})
	window.Resize(fyne.NewSize(float32(*width), float32(*height)))
	window.CenterOnScreen()
	window.ShowAndRun()
}

func plainRaster(width, height int) *canvas.Raster {
	frame := image.NewRGBA(image.Rect(0, 0, width, height))
	frame.Pix = bytes.Repeat([]byte{0x40, 0x50, 0x80, 0xff}, width*height)
	raster := canvas.NewRaster(func(int, int) image.Image { return frame })
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}
