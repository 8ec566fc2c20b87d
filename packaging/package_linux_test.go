package packaging_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
)

// release is the last commit, cloned and packaged.
type release struct {
	details
	clone, dist string
}

func runIn(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Dir = dir
	return output(t, command)
}

// TestPackages installs only in folders of its own.
func TestPackages(t *testing.T) {
	testkit.OnlyWhenProving(t, "builds every package")
	root, err := filepath.Abs("..")
	must.Succeed(t, err)
	dir := sharedDir(t)
	r := release{readDetails(t), filepath.Join(dir, "clone"), filepath.Join(dir, "clone/dist")}
	runIn(t, dir, "git", "clone", "--quiet", "file://"+root, r.clone)
	runIn(t, r.clone, "make", "package")
	if changes := runIn(t, r.clone, "git", "status", "--porcelain"); changes != "" {
		t.Errorf("make package changed the checkout:\n%s", changes)
	}
	runIn(t, r.dist, "sha256sum", "--check", "--strict", "SHA256SUMS")
	windowTests := filepath.Join(dir, "e2e.test")
	runIn(t, r.clone, "go", "test", "-c", "-o", windowTests, "./app/e2e")

	for name, try := range map[string]func(release, player){
		"deb": release.tryDeb, "archive": release.tryArchive, "go install": release.tryGoInstall,
		"wine": release.tryWine, "recess-cli": release.tryCLI, "arm64": release.tryArm64,
	} {
		t.Run(name, func(t *testing.T) { try(r, newPlayer(t, windowTests)) })
	}
}

func (r release) file(program, ending string) string {
	return filepath.Join(r.dist, program+"-"+r.Version+"-"+ending)
}

func (r release) tryDeb(p player) {
	t := p.t
	if !exists("/etc/debian_version") {
		t.Skip("the .deb is built on Debian and its kin")
	}
	root := sharedDir(t)
	dpkg := func(args ...string) {
		// The empty root has none of the libraries, but the system that runs the program has.
		runIn(t, root, "dpkg", append([]string{"--root", root, "--log", os.DevNull, "--force-depends,not-root,bad-path"}, args...)...)
	}
	must.Succeed(t, os.MkdirAll(filepath.Join(root, "var/lib/dpkg"), 0o755))
	deb := filepath.Join(r.dist, "recess_"+r.Version+"_"+p.run("dpkg", "--print-architecture")+".deb")
	if depends := p.run("dpkg-deb", "--field", deb, "Depends"); !strings.Contains(depends, "libasound2") || !strings.Contains(depends, "libc6 (>=") {
		t.Errorf("it depends on %s", depends)
	}
	dpkg("--install", deb)

	share := filepath.Join(root, "usr/share")
	entry := filepath.Join(share, "applications", r.ID+".desktop")
	p.run("desktop-file-validate", entry)
	p.run("appstreamcli", "validate", "--no-net", filepath.Join(share, "metainfo", r.ID+".metainfo.xml"))
	runIn(t, root, "update-mime-database", filepath.Join(share, "mime"))
	for _, fileType := range strings.Fields(string(read(t, share, "mime/types"))) {
		if !strings.Contains(string(read(t, entry)), fileType+";") {
			t.Errorf("the desktop entry lacks %s", fileType)
		}
	}
	p.playThenUninstall(filepath.Join(root, "usr/bin/recess"), func() { dpkg("--purge", "recess") })
}

func (r release) tryArchive(p player) {
	p.run("tar", "-xf", r.file("recess", "linux-"+runtime.GOARCH+".tar.xz"))
	p.run("make", "-C", "recess", "user-install")
	p.run("desktop-file-validate", ".local/share/applications/"+r.ID+".desktop")
	p.playThenUninstall(filepath.Join(p.home, ".local/bin/recess"), func() { p.run("make", "-C", "recess", "user-uninstall") })
}

func (r release) tryGoInstall(p player) {
	bin := sharedDir(p.t)
	runIn(p.t, r.clone, "env", "GOBIN="+bin, "go", "install", ".")
	recess := filepath.Join(bin, "recess")
	p.playThenUninstall(recess, func() { must.Succeed(p.t, os.Remove(recess)) })
}

func (r release) tryCLI(p player) {
	name := r.file("recess-cli", "linux-"+runtime.GOARCH)
	p.run("tar", "-xf", name+".tar.gz")
	if says := p.run(filepath.Join(p.home, filepath.Base(name), "recess-cli"), "--version"); !strings.HasSuffix(says, " "+r.Version) {
		p.t.Errorf("the version is %q", says)
	}
}

func (r release) tryArm64(p player) {
	libraries := filepath.Join(r.clone, "bin/arm64-root")
	if !exists(libraries) {
		p.t.Skip("arm64 is cross-built only on Debian for amd64")
	}
	name := r.file("recess-cli", "linux-arm64")
	p.run("tar", "-xf", name+".tar.gz")
	if says := p.run("qemu-aarch64", filepath.Join(filepath.Base(name), "recess-cli"), "--version"); !strings.HasSuffix(says, " "+r.Version) {
		p.t.Errorf("the version is %q", says)
	}
	p.run("tar", "-xf", r.file("recess", "linux-arm64.tar.xz"))
	// Fyne forgets what it has not drawn for a minute, and never draws again if its first frame takes that long.
	p.playEachGame("env FYNE_CACHE=1h qemu-aarch64 -L '"+libraries+"' '"+filepath.Join(p.home, "recess/usr/local/bin/recess")+"'", testkit.Emulated+"=1")
}

func (r release) tryWine(p player) {
	if runtime.GOARCH != "amd64" {
		p.t.Skip("the Windows packages are for amd64")
	}
	// With no sound drivers nothing is heard, and with no .NET and no HTML Wine offers to download neither.
	wine := "env WINEDEBUG=-all WINEDLLOVERRIDES=winealsa.drv,winepulse.drv,mscoree,mshtml= WINEPREFIX='" + p.home + "/wine' wine"
	p.t.Cleanup(func() {
		// This ends the server of this prefix alone, and fails if it has gone by itself.
		_ = p.command("env", "WINEPREFIX="+p.home+"/wine", "sh", "-c", "wineserver -k; wineserver -w").Run()
	})
	p.run("sh", "-c", wine+" wineboot --init && "+wine+"server -w")
	if dll := filepath.Join(p.home, "wine/drive_c/windows/system32/bcryptprimitives.dll"); !exists(dll) {
		runIn(p.t, ".", "x86_64-w64-mingw32-gcc", "-shared", "-o", dll, "testdata/bcryptprimitives.c", "-ladvapi32")
	}
	unzip := func(program, exe string) string {
		name := r.file(program, "windows-amd64")
		p.run("unzip", "-q", name+".zip")
		return wine + " '" + filepath.Join(p.home, filepath.Base(name), exe) + "'"
	}
	if says := p.run("sh", "-c", unzip("recess-cli", "recess-cli.exe")+" --version && "+wine+"server -w"); !strings.HasSuffix(says, " "+r.Version) {
		p.t.Errorf("the version is %q", says)
	}
	recess := unzip("recess", "Recess.exe")
	if says := p.run("sh", "-c", recess+" --version && "+wine+"server -w"); says != "recess "+r.Version {
		p.t.Errorf("the version is %q", says)
	}
	p.playEachGame(recess)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
