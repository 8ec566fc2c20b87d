package raidenfield

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"recess/widgets/arena"
	"recess/widgets/clock"
	"recess/widgets/look"
	"recess/widgets/picture"
)

const (
	// bulletsVariable makes the test binary open a window with so many bullets, in the place of testing.
	// Fyne needs a process's main thread, and runs only once in it.
	bulletsVariable = "RECESS_WINDOW_BULLETS"

	warmFrames, timedFrames = 120, 600
)

func TestMain(m *testing.M) {
	bullets, err := strconv.Atoi(os.Getenv(bulletsVariable))
	if err != nil {
		m.Run()
		return
	}
	if err := timeWindow(bullets); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// timeWindow plays a crowded game as the app does, and prints the frames a second, the 99th percentile of
// their intervals, the mean time in Paint, and the size of the frame.
func timeWindow(bullets int) error {
	field, err := crowded(bullets, 100)
	if err != nil {
		return err
	}
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID("games.recess.benchmark")
	starts := make([]time.Time, 0, 2*(warmFrames+timedFrames))
	var painting time.Duration
	var size image.Point
	view := picture.New(fyne.NewSize(720, 960), func(frame *image.RGBA, l look.Look) {
		start := time.Now()
		field.Paint(frame, l)
		if starts, size = append(starts, start), frame.Rect.Size(); len(starts) > warmFrames {
			painting += time.Since(start)
		}
	})
	window := application.NewWindow("")
	window.SetPadded(false)
	window.SetContent(view)
	application.Lifecycle().SetOnStarted(arena.NewLoop(clock.Real{}, field.Tick, func() {
		if view.Refresh(); len(starts) > warmFrames+timedFrames {
			application.Quit()
		}
	}).Start)
	window.ShowAndRun()

	starts = starts[warmFrames:][:timedFrames+1]
	intervals := make([]time.Duration, timedFrames)
	for i := range intervals {
		intervals[i] = starts[i+1].Sub(starts[i])
	}
	slices.Sort(intervals)
	fmt.Println(timedFrames/starts[timedFrames].Sub(starts[0]).Seconds(), intervals[timedFrames*99/100-1].Seconds()*1000,
		painting.Seconds()*1000/timedFrames, size.X, size.Y)
	return nil
}

// startXvfb returns the name of a display that lasts as long as the benchmark.
func startXvfb(b *testing.B) string {
	b.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1500x2000x24", "-dpi", "96", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err := cmp.Or(err, server.Start()); err != nil {
		b.Skip("no Xvfb: ", err)
	}
	b.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // it may have ended by itself
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		b.Fatal("Xvfb named no display: ", err)
	}
	return ":" + strings.TrimSpace(number)
}

// BenchmarkWindow times 600 frames of a real 720×960 window, with 100 enemies and their shadows under the bullets.
func BenchmarkWindow(b *testing.B) {
	display := startXvfb(b)
	for _, c := range []struct{ scale, bullets int }{{1, 5000}, {1, 10_000}, {1, 20_000}, {1, 30_000}, {1, 40_000}, {2, 0}, {2, 5000}} {
		b.Run(fmt.Sprintf("scale-%d/%d-bullets", c.scale, c.bullets), func(b *testing.B) {
			child, home := exec.Command(os.Args[0]), b.TempDir()
			child.Env = append(os.Environ(), fmt.Sprint(bulletsVariable, "=", c.bullets), fmt.Sprint("FYNE_SCALE=", c.scale),
				"DISPLAY="+display, "FYNE_PLATFORM=x11", "HOME="+home, "XDG_CONFIG_HOME="+home)
			var complaints strings.Builder
			child.Stderr = &complaints
			output, err := child.Output()
			var rate, slowest, paint float64
			var size image.Point
			if err == nil {
				_, err = fmt.Sscan(string(output), &rate, &slowest, &paint, &size.X, &size.Y)
			}
			if err != nil || size != image.Pt(720, 960).Mul(c.scale) {
				b.Fatalf("%v; a frame of %v\n%s", err, size, &complaints)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(rate, "frames/s")
			b.ReportMetric(slowest, "p99-ms")
			b.ReportMetric(paint, "paint-ms")
		})
	}
}
