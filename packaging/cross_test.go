//go:build unix

package packaging_test

import (
	"encoding/xml"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"recess/internal/must"
)

// checkout is the least of a checkout that the scripts need, at version 1.2.3, on a machine of mocks.
type checkout struct {
	machine
	dir string
}

func newCheckout(t *testing.T) checkout {
	t.Helper()
	c := checkout{newMachine(t), t.TempDir()}
	must.Succeed(t, os.CopyFS(filepath.Join(c.dir, "packaging"), os.DirFS(".")))
	for _, name := range []string{"Makefile", "AndroidManifest.xml"} {
		must.Succeed(t, os.WriteFile(filepath.Join(c.dir, name), read(t, "..", name), 0o600))
	}
	must.Succeed(t, os.WriteFile(filepath.Join(c.dir, "FyneApp.toml"), []byte("ID = \"games.recess.arcade\"\nVersion = \"1.2.3\"\n"), 0o600))
	must.Succeed(t, os.WriteFile(filepath.Join(c.dir, "LICENSE"), []byte("own licence\n"), 0o600))
	c.remove("xz")
	c.borrow(strings.Fields("sh sed awk tr cat sort find tar xz mkdir mktemp rm cp mv dirname basename sha256sum shasum")...)
	// Go's folder stands for a module's, and tar for zip, which only make package needs to have.
	must.Succeed(t, os.WriteFile(filepath.Join(c.bin, "COPYING"), []byte("other licence\n"), 0o600))
	c.mock("go", `[ "$2" != GOROOT ] || dirname "$0"`)
	c.mock("zip", `tar -cf "$2" "$3"`)
	c.mock("fyne", string(read(t, "testdata/fyne.sh")))
	c.mock("docker", `[ "$1" = info ] || `+logCall)
	c.mock("fyne-cross", string(read(t, "testdata/fyne-cross.sh")))
	return c
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must.Succeed(t, err)
	return data
}

func (c checkout) make(args ...string) outcome {
	c.t.Helper()
	return c.runCommand(exec.Command("make", append([]string{"-C", c.dir}, args...)...))
}

// files lists the files of the checkout that match a pattern.
func (c checkout) files(pattern string) []string {
	names, err := fs.Glob(os.DirFS(c.dir), pattern)
	must.Succeed(c.t, err)
	return names
}

// expectPacked checks that a package holds a stripped program and all licences, at these paths.
func (c checkout) expectPacked(name, program, licences string) {
	c.t.Helper()
	dir := c.t.TempDir()
	must.Succeed(c.t, exec.Command("tar", "-xf", filepath.Join(c.dir, "dist/cross/recess-1.2.3-"+name), "-C", dir).Run())
	if built := string(read(c.t, dir, program)); built != "stripped\n" {
		c.t.Errorf("the program in %s is %s", name, built)
	}
	if text := string(read(c.t, dir, licences)); !strings.Contains(text, "own licence") || !strings.Contains(text, "other licence") {
		c.t.Errorf("the licences in %s are %q", name, text)
	}
}

func crossCall(system, flags string) string {
	return "fyne-cross " + system + " -engine docker -name Recess -app-id games.recess.arcade -app-version 1.2.3" +
		" -app-build 10203 -icon Icon.png " + flags + " ."
}

func imageCall(system string) string {
	return "docker build --tag recess-cross-" + system + " --build-arg FYNE_TOOL_VERSION=v1.7.4" +
		" --file packaging/docker/" + system + ".Dockerfile packaging/docker"
}

func TestCrossCallsFyneCrossForEachSystemAndLeavesOnlyPackages(t *testing.T) {
	c := newCheckout(t)
	before := read(t, c.dir, "FyneApp.toml")
	c.make("cross").expect(t, 0, "The packages are in",
		imageCall("linux"), crossCall("linux", "-arch amd64 -ldflags -s -w -image recess-cross-linux"),
		imageCall("linux"), crossCall("linux", "-arch arm64 -ldflags -s -w -image recess-cross-linux"),
		crossCall("windows", "-arch amd64 -ldflags -s -w"),
		imageCall("freebsd"), crossCall("freebsd", "-arch amd64 -ldflags -s -w -image recess-cross-freebsd -tags x11"),
		imageCall("android"), crossCall("android", "-image recess-cross-android"))

	sums := string(read(t, c.dir, "dist/cross/SHA256SUMS"))
	for _, name := range strings.Fields("linux-amd64.tar.xz linux-arm64.tar.xz windows-amd64.zip freebsd-amd64.tar.xz android.apk") {
		if !strings.Contains(sums, "  recess-1.2.3-"+name+"\n") {
			t.Errorf("%s is not among\n%s", name, sums)
		}
	}
	for _, name := range []string{"linux-amd64.tar.xz", "linux-arm64.tar.xz", "freebsd-amd64.tar.xz"} {
		c.expectPacked(name, "recess/usr/local/bin/recess", "recess/LICENSE.txt")
	}
	c.expectPacked("windows-amd64.zip", "recess-1.2.3-windows-amd64/Recess.exe", "recess-1.2.3-windows-amd64/LICENSE.txt")
	if left := slices.Concat(c.files("bin/*"), c.files("fyne-cross")); len(left) > 0 || !slices.Equal(before, read(t, c.dir, "FyneApp.toml")) {
		t.Errorf("the checkout was changed; left over: %v", left)
	}
	if images := c.files("packaging/docker/*.Dockerfile"); len(images) != 3 {
		t.Errorf("the images are %v", images)
	}
}

func TestAndroidIsToldTheVersionAndAskedForNothingPrivate(t *testing.T) {
	c := newCheckout(t)
	c.make("cross", "TARGETS=android")
	type permission struct {
		Name string `xml:"name,attr"`
	}
	var manifest struct {
		Package     string       `xml:"package,attr"`
		Code        int          `xml:"versionCode,attr"`
		Version     string       `xml:"versionName,attr"`
		Permissions []permission `xml:"uses-permission"`
	}
	must.Succeed(t, xml.Unmarshal(read(t, c.dir, "dist/cross/recess-1.2.3-android.apk"), &manifest))
	if manifest.Package != readDetails(t).ID || manifest.Code != 10203 || manifest.Version != "1.2.3" ||
		!slices.Equal(manifest.Permissions, []permission{
			{"android.permission.INTERNET"},
			{"android.permission.CHANGE_WIFI_MULTICAST_STATE"},
			{"android.permission.VIBRATE"},
			{"android.permission.WAKE_LOCK"},
		}) {
		t.Errorf("the manifest is %+v", manifest)
	}
}

func TestOnAMacTheLocalNetworkIsDeclaredBeforeSigning(t *testing.T) {
	c := newCheckout(t)
	c.mock("uname", "echo Darwin")
	c.mock("plutil", logCall)
	c.mock("codesign", logCall)
	declare := func(plist string) []string {
		return []string{
			"plutil -replace NSLocalNetworkUsageDescription -string Recess finds and hosts games of Snake on your network. " + plist,
			`plutil -replace NSBonjourServices -json ["_recess._tcp"] ` + plist,
		}
	}
	const mac, phone = "fyne-cross/dist/darwin-arm64/Recess.app", "Recess.app"
	c.make("cross", "TARGETS=macos-arm64 ios", "IOS_PROFILE=My Phone").expect(t, 0, "recess-1.2.3-ios.ipa", slices.Concat(
		[]string{crossCall("darwin", "-arch arm64 -ldflags -s -w")}, declare(mac+"/Contents/Info.plist"),
		[]string{"codesign --force --sign - " + mac, "fyne package --os ios --release --app-build 10203 --certificate Apple Development --profile My Phone"},
		declare(phone+"/Info.plist"),
		[]string{"codesign --force --sign Apple Development --preserve-metadata=identifier,entitlements " + phone},
	)...)
	c.expectPacked("macos-arm64.zip", "Recess.app/Contents/MacOS/recess", "Recess.app/Contents/Resources/LICENSE.txt")
	c.expectPacked("ios.ipa", "Payload/Recess.app/main", "Payload/Recess.app/LICENSE.txt")

	c.remove("docker", "fyne-cross")
	if alone := c.make("cross", "TARGETS=ios"); alone.status != 0 {
		t.Errorf("iOS needs no container, but without one:\n%s", alone.output)
	}
}

func TestCrossSaysWhatIsMissing(t *testing.T) {
	c := newCheckout(t)
	c.make("cross", "TARGETS=ios").expect(t, 2, "on a Mac")
	c.mock("fyne-cross", "")
	c.make("cross", "TARGETS=windows-amd64").expect(t, 2, "did not leave one package")
	c.remove("fyne-cross")
	c.make("cross").expect(t, 2, "go install github.com/fyne-io/fyne-cross@v1.6.1\nmake package")
	c.mock("docker", "exit 1")
	c.make("cross").expect(t, 2, "@v1.6.1\n  Docker or Podman, installed and running")
}

func TestPodmanStandsInForDocker(t *testing.T) {
	c := newCheckout(t)
	c.remove("docker")
	c.mock("podman", "")
	c.make("cross", "TARGETS=windows-amd64").expect(t, 0, "windows-amd64.zip",
		strings.Replace(crossCall("windows", "-arch amd64 -ldflags -s -w"), "docker", "podman", 1))
}

func TestAPKSaysThatItNeedsTheNDK(t *testing.T) {
	newCheckout(t).make("apk").expect(t, 2, "Set ANDROID_NDK_HOME")
}

func TestEveryFuzzTargetRunsInItsOwnPackage(t *testing.T) {
	m := newMachine(t)
	m.mock("go", `if [ "$2" = -list ]; then printf 'FuzzA\nFuzzB\nok  \tone\t0.1s\n?   \ttwo\nok  \tthree\t0.1s\nFuzzC\nok  \tfour\t0.1s\n'; exit; fi
`+logCall+`; [ "$5" != "$FAILING" ]`)
	call := func(target, pkg string) string { return "go test -run ^$ -fuzz ^" + target + "$ -fuzztime 5s " + pkg }
	m.runCommand(exec.Command("/bin/sh", "fuzz.sh")).expect(t, 0, "Fuzzing", call("FuzzA", "one"), call("FuzzB", "one"), call("FuzzC", "four"))

	failing := exec.Command("/bin/sh", "fuzz.sh")
	failing.Env = []string{"FAILING=^FuzzA$"}
	m.runCommand(failing).expect(t, 1, "Fuzzing", call("FuzzA", "one"))
}

type details struct{ ID, Version string }

func readDetails(t *testing.T) details {
	t.Helper()
	var file struct{ Details details }
	must.Succeed(t, toml.Unmarshal(read(t, "../FyneApp.toml"), &file))
	return file.Details
}
