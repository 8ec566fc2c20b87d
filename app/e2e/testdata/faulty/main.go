// Faulty is Recess with two faults for the tests to set off. SIGUSR1 panics on the UI thread,
// and SIGUSR2 draws from another goroutine.
package main

import (
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"

	"recess/app"
)

const manifest = `
[Details]
ID = "games.recess.faulty"
[Migrations]
fyneDo = true
`

func main() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1, syscall.SIGUSR2)
	go func() {
		for received := range signals {
			if received == syscall.SIGUSR1 {
				fyne.Do(func() { panic("a planted fault") })
			} else {
				window := fyne.CurrentApp().Driver().AllWindows()[0]
				window.Canvas().Refresh(window.Content())
				fyne.Do(func() { window.SetTitle("Drawn") })
			}
		}
	}()
	os.Exit(app.Main([]byte(manifest), nil))
}
