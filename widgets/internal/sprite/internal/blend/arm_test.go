package blend

import (
	"bufio"
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"recess/internal/testkit"
)

// disc is like the games' art, and the plain loops' best case: opaque inside, clear outside, soft only at the edge.
func disc(_ *rand.Rand, width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		out := math.Hypot((float64(i%width)+0.5)/float64(width)-0.5, (float64(i/width)+0.5)/float64(height)-0.5)
		store(img.Pix[4*i:], pixel(0xff4080c0).times(uint8(0xff*min(max((0.5-out)*float64(width)/2, 0), 1))))
	}
	return img
}

var countedArt = []struct {
	name string
	make func(random *rand.Rand, width, height int) *image.RGBA
}{{"random pixels", speckled}, {"discs", disc}}

// countMark is looked for in the emulator's log.
//
//go:noinline
func countMark() {}

const countedVariable = "RECESS_COUNTED"

// TestCountedWork draws each sort of art between two marks, by the plain loops and then by the vector ones.
func TestCountedWork(t *testing.T) {
	if os.Getenv(countedVariable) == "" {
		t.Skip("it runs only in the emulator, to be counted")
	}
	runtime.LockOSThread()
	frame := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for _, art := range countedArt {
		random, pictures := rand.New(rand.NewPCG(1, 1)), make([]*image.RGBA, 8)
		for i := range pictures {
			pictures[i] = art.make(random, 8+random.IntN(57), 8+random.IntN(57))
		}
		for _, vectors = range []bool{false, true} {
			var sprites []*Sprite
			for _, picture := range pictures {
				sprites = append(sprites, FromImage(picture))
			}
			countMark()
			for _, s := range sprites {
				s.Draw(frame, image.Point{})
				s.DrawFaded(frame, image.Point{}, 0x80)
				s.DrawSilhouette(frame, image.Point{}, color.NRGBA{A: 0x50})
			}
			countMark()
		}
	}
}

func TestNEONDrawsTheSamePixelsInAThirdOfTheInstructions(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds for arm64")
	emulator, err := exec.LookPath("qemu-aarch64")
	if err != nil {
		t.Skip("qemu-aarch64 is missing: install Debian's qemu-user")
	}
	binary := filepath.Join(t.TempDir(), "blend.test")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building: %v\n%s", err, output)
	}
	const same = "TestVectorAndPlainLoopsDrawTheSamePixels"
	output, err := exec.CommandContext(t.Context(), emulator, binary, "-test.v", "-test.run", same).CombinedOutput()
	if err != nil || !bytes.Contains(output, []byte("--- PASS: "+same)) {
		t.Fatalf("%v\n%s", err, output)
	}

	counts := countBetweenMarks(t, emulator, binary)
	if len(counts) != 2*len(countedArt) {
		t.Fatalf("counted %v", counts)
	}
	for i, art := range countedArt {
		plain, neon := counts[2*i], counts[2*i+1]
		t.Logf("%s: %d instructions by the plain loops, %d by NEON: %.3f", art.name, plain, neon, float64(neon)/float64(plain))
		if 3*neon > plain {
			t.Errorf("%s take more than a third", art.name)
		}
	}
}

// countBetweenMarks has the emulator log each instruction as "Trace THREAD: ADDRESSES FUNCTION", and counts
// the lines of the marking thread from each odd mark to the next.
func countBetweenMarks(t *testing.T, emulator, binary string) (counts []int) {
	t.Helper()
	run := exec.CommandContext(t.Context(), emulator, "-d", "exec,nochain", binary, "-test.run", "TestCountedWork")
	// The emulator's switch for one instruction at a time has had two names. No signal or collection is to be counted.
	run.Env = append(os.Environ(), countedVariable+"=1", "QEMU_SINGLESTEP=1", "QEMU_ONE_INSN_PER_TB=1", "GOGC=off", "GODEBUG=asyncpreemptoff=1")
	log, err := run.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := run.Start(); err != nil {
		t.Fatal(err)
	}
	counted := ""
	for lines := bufio.NewScanner(log); lines.Scan(); {
		thread, rest, _ := strings.Cut(lines.Text(), ":")
		switch marks := strings.HasSuffix(rest, ".countMark"); {
		case marks && counted == "":
			counted, counts = thread, append(counts, 0)
		case marks:
			counted = ""
		case thread == counted:
			counts[len(counts)-1]++
		}
	}
	if err := run.Wait(); err != nil {
		t.Fatal(err)
	}
	return counts
}
