//go:build linux

package packaging_test

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"recess/internal/must"
	"recess/internal/testkit"
)

// debiansPlatform stands in for the SDK's android.jar.
const debiansPlatform = "/usr/share/android-framework-res/framework-res.apk"

// androidTools has Android's real tools, from Debian. Its library is a stand-in, since Debian has no NDK.
type androidTools struct {
	*testing.T
	dir string
}

func newAndroidTools(t *testing.T) androidTools {
	testkit.OnlyWhenProving(t, "runs Android's tools")
	w := androidTools{t, t.TempDir()}
	must.Succeed(t, os.CopyFS(filepath.Join(w.dir, "android"), os.DirFS("android")))
	for _, name := range []string{"AndroidManifest.xml", "Icon.png"} {
		must.Succeed(t, os.WriteFile(filepath.Join(w.dir, name), read(t, "..", name), 0o600))
	}
	w.must(`mkdir -p ndk/toolchains/llvm/prebuilt/host/bin && ln -s "$(command -v strip)" ndk/toolchains/llvm/prebuilt/host/bin/llvm-strip`)
	return w
}

func (w androidTools) run(script string) (string, error) {
	command := exec.Command("sh", "-ec", script)
	command.Dir = w.dir
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "ANDROID_NDK_HOME=" + w.dir + "/ndk", "ANDROID_JAR=" + debiansPlatform}
	output, err := command.CombinedOutput()
	return string(output), err
}

func (w androidTools) must(script string) string {
	w.Helper()
	output, err := w.run(script)
	if err != nil {
		w.Fatalf("%s: %v\n%s", script, err, output)
	}
	return output
}

// build leaves fyne.apk, with the parts that fyne package makes.
func (w androidTools) build(pageSize string) {
	w.must(`mkdir -p parts/lib/x86_64 parts/assets parts/META-INF
		echo 'int started;' | gcc -shared -xc -Wl,-z,max-page-size=` + pageSize + ` -o parts/lib/x86_64/libRecess.so -
		cd parts && for part in classes.dex assets/LICENSE.txt META-INF/CERT.RSA; do echo part >$part; done && zip -qr ../fyne.apk .`)
}

func TestTheAPKIsSignedWithTheMaintainersKeyAndPassesItsCheck(t *testing.T) {
	w := newAndroidTools(t)
	w.build("16384")
	checked := w.must(`keytool -genkeypair -keystore key -storepass secret -alias a -keyalg RSA -dname CN=Maintainer
		ANDROID_KEYSTORE=key ANDROID_KEYSTORE_PASSWORD=secret sh android/finish.sh fyne.apk done.apk
		sh android/check.sh done.apk x86_64`)
	if !strings.Contains(checked, "DN: CN=Maintainer") {
		t.Errorf("the check says:\n%s", checked)
	}
	apk, err := zip.OpenReader(filepath.Join(w.dir, "done.apk"))
	must.Succeed(t, err)
	defer apk.Close()
	for _, name := range []string{"classes.dex", "assets/LICENSE.txt", "res/mipmap-xxxhdpi-v4/icon.png"} {
		if _, err := apk.Open(name); err != nil {
			t.Error(err)
		}
	}
}

func TestTheCheckNamesEachFaultOfAnAPK(t *testing.T) {
	w := newAndroidTools(t)
	w.build("4096")
	said, err := w.run(`sed -i 's/VIBRATE/CAMERA/; s/debuggable="false"/debuggable="true"/' AndroidManifest.xml
		aapt2 link -I $ANDROID_JAR --manifest AndroidManifest.xml --target-sdk-version 29 -o bad.apk
		head -c 41000001 /dev/zero >parts/assets/x && cd parts && zip -qrX0 ../bad.apk . && cd ..
		sh android/check.sh bad.apk arm64-v8a`)
	for _, fault := range []string{
		"ABIs", "page alignment", "symbol tables", "zip alignment", "target SDK", "CAMERA", "debug build", "v2 signature", "size of",
	} {
		if err == nil || !strings.Contains(said, fault) {
			t.Errorf("the check does not fail on %q: %v\n%s", fault, err, said)
		}
	}
}

func TestTheJNICodeCompiles(t *testing.T) {
	w := newAndroidTools(t)
	source, err := filepath.Abs("../app/internal/platform/handset/native/jni_android.c")
	must.Succeed(t, err)
	w.must(`jdk=$(dirname "$(readlink -f "$(command -v javac)")")/..
		gcc -fsyntax-only -Wall -Wextra -Werror -I"$jdk/include" -I"$jdk/include/linux" '` + source + `'`)
}

// mockADB is an emulator on which a key shows a game, unless that game is $DEAD.
const mockADB = `#!/bin/sh
case $* in
*getprop*) echo 1 ;;
*pidof*) echo 42 ;;
*KEYCODE_F6) echo mines >page ;;
*KEYCODE_F7) echo snake >page ;;
*KEYCODE_F8) echo raiden >page ;;
pull*) [ "$(cat page)" != "$DEAD" ] && mkdir "$3" &&
	sqlite3 "$3/recess.db" "CREATE TABLE settings AS SELECT 'app.page' AS key, '\"$(cat page)\"' AS value" ;;
*screencap* | "logcat -d") cat page ;;
esac`

func TestTheTrialKeepsAScreenshotOfEachGameAndTheLog(t *testing.T) {
	w := newAndroidTools(t)
	for name, script := range map[string]string{"adb": mockADB, "sleep": "#!/bin/sh"} {
		must.Succeed(t, os.WriteFile(filepath.Join(w.dir, name), []byte(script), 0o700))
	}
	if shots := w.must(`PATH=$PWD:$PATH sh android/try.sh x.apk kept >/dev/null; cat kept/*.png`); shots != "mines\nraiden\nsnake\nraiden\n" {
		t.Errorf("the screenshots show %q", shots)
	}
	said, err := w.run(`PATH=$PWD:$PATH DEAD=snake sh android/try.sh x.apk failed`)
	if log := read(t, w.dir, "failed", "logcat.txt"); err == nil || !strings.Contains(said, "until snake shows") || len(log) == 0 {
		t.Errorf("with a game that does not start: %v, a log of %q, and\n%s", err, log, said)
	}
}
