//go:build !windows

package tell

import (
	"html"
	"os"
	"os/exec"
	"runtime"
	"slices"

	"golang.org/x/term"
)

func answer(stream *os.File, _, words string) { _, _ = stream.WriteString(words) }

// failure does not wait for the dialog, so that a script which started Recess is not held up.
func failure(stream *os.File, title, words string) {
	_, _ = stream.WriteString(failureLine(words))
	if slices.ContainsFunc([]*os.File{os.Stdin, os.Stdout, stream}, func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }) {
		return
	}
	for _, dialog := range dialogs(title, words) {
		if exec.Command(dialog[0], dialog[1:]...).Start() == nil {
			return
		}
	}
}

// dialogs lists the commands that may show words on this desktop, the best first. None needs OpenGL.
func dialogs(title, words string) (commands [][]string) {
	if runtime.GOOS == "darwin" {
		const script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
		return [][]string{{"osascript", "-e", script, title, words}}
	}
	x11, wayland := os.Getenv("DISPLAY") != "", os.Getenv("WAYLAND_DISPLAY") != ""
	if x11 || wayland {
		commands = [][]string{
			{"zenity", "--error", "--no-markup", "--title=" + title, "--text=" + words},
			{"kdialog", "--title=" + title, "--error=<p>" + html.EscapeString(words) + "</p>"},
			{"notify-send", "--urgency=critical", "--", title, html.EscapeString(words)},
		}
	}
	if x11 {
		commands = append(commands, []string{
			"xmessage", "-center", "-geometry", "560x220", "-title", title, "-xrm", "*message.wrap: word", title + "\n\n" + words,
		})
	}
	return commands
}
