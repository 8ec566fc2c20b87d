package windowbench

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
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
	// caseVariable makes the test binary open a window, in the place of testing.
	// Fyne needs a process's main thread, and runs only once in it.
	caseVariable = "RECESS_WINDOW_CASE"

	warmUp, timed = 2 * time.Second, 10 * time.Second
)

// Case is one window to time.
type Case struct {
	Name string
	Size image.Point
	// Scale is the screen's, and Detail the percentage of its resolution to compose at.
	Scale, Detail int
	// Load is for the field to read, such as a number of bullets.
	Load int
	// Bare paints nothing, and is the floor of the cases that follow it.
	Bare bool
}

// Main is the TestMain of a package with such a benchmark.
func Main(m *testing.M, open func(Case) (arena.Field, error)) {
	var c Case
	if json.Unmarshal([]byte(os.Getenv(caseVariable)), &c) != nil {
		m.Run()
		return
	}
	field, err := open(c)
	if err == nil {
		err = timeWindow(c, field)
	}
	if err != nil {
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

// timeWindow plays a field as the app does, and prints its timing.
func timeWindow(c Case, field arena.Field) error {
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	application := app.NewWithID("games.recess.benchmark")
	var result timing
	var opened time.Time
	var starts []time.Time
	var used []time.Duration
	view := picture.New(fyne.NewSize(float32(c.Size.X), float32(c.Size.Y)), func(frame *image.RGBA, l look.Look) {
		if opened.IsZero() {
			opened = time.Now()
		} else if time.Since(opened) > warmUp {
			starts, used, result.Frame = append(starts, time.Now()), append(used, processorTime()), frame.Rect.Size()
		}
		if !c.Bare {
			field.Paint(frame, l)
		}
	})
	view.SetDetail(c.Detail)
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
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "2000x2000x24", "-dpi", "96", "-nolisten", "tcp", "-noreset")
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

// Run times ten seconds of each case.
func Run(b *testing.B, cases ...Case) {
	display := startXvfb(b)
	var floor timing
	for _, c := range cases {
		b.Run(fmt.Sprintf("scale-%d/%s", c.Scale, c.Name), func(b *testing.B) {
			asked, _ := json.Marshal(c) // it has only plain fields
			child, home := exec.Command(os.Args[0]), b.TempDir()
			child.Env = append(os.Environ(), caseVariable+"="+string(asked), fmt.Sprint("FYNE_SCALE=", c.Scale),
				"DISPLAY="+display, "FYNE_PLATFORM=x11", "HOME="+home, "XDG_CONFIG_HOME="+home)
			var complaints strings.Builder
			child.Stderr = &complaints
			output, err := child.Output()
			var result timing
			if err := cmp.Or(err, json.Unmarshal(output, &result)); err != nil || result.Frame != c.Size.Mul(c.Scale*c.Detail).Div(100) {
				b.Fatalf("%v; a frame of %v\n%s", err, result.Frame, &complaints)
			}
			if c.Bare {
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
