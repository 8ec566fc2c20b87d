package raidenfield

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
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

	// bare, as the number of bullets, asks for a raster that takes no time to paint.
	bare = -1
	// detailVariable is the percentage of the screen's resolution to compose at.
	detailVariable = "RECESS_WINDOW_DETAIL"

	warmUp, timed = 2 * time.Second, 10 * time.Second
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

// timing is what a window measured. Its times are in milliseconds.
type timing struct {
	Rate, Percentile99 float64
	// Processor is the time that a frame takes in all threads, OpenGL's too.
	Processor float64
	Frame     image.Point
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for the process itself
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timeWindow plays a crowded game as the app does, and prints its timing.
func timeWindow(bullets int) error {
	field, err := crowded(max(bullets, 0), 100)
	if err != nil {
		return err
	}
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID("games.recess.benchmark")
	var result timing
	var opened time.Time
	var starts []time.Time
	var used []time.Duration
	view := picture.New(fyne.NewSize(720, 960), func(frame *image.RGBA, l look.Look) {
		if opened.IsZero() {
			opened = time.Now()
		} else if time.Since(opened) > warmUp {
			starts, used, result.Frame = append(starts, time.Now()), append(used, processorTime()), frame.Rect.Size()
		}
		if bullets != bare {
			field.Paint(frame, l)
		}
	})
	detail, err := strconv.Atoi(os.Getenv(detailVariable))
	if err != nil {
		return err
	}
	view.SetDetail(detail)
	window := application.NewWindow("")
	window.SetPadded(false)
	window.SetContent(view)
	application.Lifecycle().SetOnStarted(arena.NewLoop(clock.Real{}, field.Tick, func() {
		if view.Refresh(); len(starts) > 1 && time.Since(starts[0]) > timed {
			application.Quit()
		}
	}).Start)
	window.ShowAndRun()

	frames := len(starts) - 1
	intervals := make([]time.Duration, frames)
	for i := range intervals {
		intervals[i] = starts[i+1].Sub(starts[i])
	}
	slices.Sort(intervals)
	result.Rate = float64(frames) / starts[frames].Sub(starts[0]).Seconds()
	result.Percentile99 = 1000 * intervals[(frames-1)*99/100].Seconds()
	result.Processor = 1000 * (used[frames] - used[0]).Seconds() / float64(frames)
	return json.NewEncoder(os.Stdout).Encode(result)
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

// BenchmarkWindow times ten seconds of a real 720×960 window, with 100 enemies and their shadows under the bullets.
// Each scale starts with a bare raster, which is its floor.
func BenchmarkWindow(b *testing.B) {
	display := startXvfb(b)
	var floor timing
	for _, c := range []struct{ scale, detail, bullets int }{{1, 100, bare}, {1, 100, 5000}, {1, 100, 20_000}, {2, 100, bare}, {2, 100, 5000}, {2, 50, 5000}} {
		name := fmt.Sprintf("scale-%d/%d-bullets-at-%d%%", c.scale, c.bullets, c.detail)
		if c.bullets == bare {
			name = fmt.Sprintf("scale-%d/bare", c.scale)
		}
		b.Run(name, func(b *testing.B) {
			child, home := exec.Command(os.Args[0]), b.TempDir()
			child.Env = append(os.Environ(), fmt.Sprint(bulletsVariable, "=", c.bullets), fmt.Sprint("FYNE_SCALE=", c.scale),
				fmt.Sprint(detailVariable, "=", c.detail), "DISPLAY="+display, "FYNE_PLATFORM=x11", "HOME="+home, "XDG_CONFIG_HOME="+home)
			var complaints strings.Builder
			child.Stderr = &complaints
			output, err := child.Output()
			var result timing
			if err := cmp.Or(err, json.Unmarshal(output, &result)); err != nil || result.Frame != image.Pt(720, 960).Mul(c.scale*c.detail).Div(100) {
				b.Fatalf("%v; a frame of %v\n%s", err, result.Frame, &complaints)
			}
			if c.bullets == bare {
				floor = result
			}
			if floor.Rate > 0 {
				b.ReportMetric(result.Rate/floor.Rate, "of-floor")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(result.Rate, "frames/s")
			b.ReportMetric(result.Percentile99, "p99-ms")
			b.ReportMetric(result.Processor, "cpu-ms/frame")
		})
	}
}
