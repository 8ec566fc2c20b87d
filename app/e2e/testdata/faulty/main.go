// Faulty is Recess with faults for the tests to set off. SIGUSR1 panics on the UI thread,
// SIGUSR2 draws from another goroutine, and SIGHUP hangs the UI thread.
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
	signal.Notify(signals, syscall.SIGUSR1, syscall.SIGUSR2, syscall.SIGHUP)
	go func() {
		for received := range signals {
			window := fyne.CurrentApp().Driver().AllWindows()[0]
			switch received {
			case syscall.SIGUSR1:
				fyne.Do(func() { panic("a planted fault") })
			case syscall.SIGUSR2:
				window.Canvas().Refresh(window.Content())
				fyne.Do(func() { window.SetTitle("Drawn") })
			case syscall.SIGHUP:
				fyne.Do(func() {
					window.SetTitle("Hung")
					select {}
				})
			}
		}
	}()
	os.Exit(app.Main([]byte(manifest), nil))
}
