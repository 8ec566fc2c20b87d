package tell

import (
	"os"

	"golang.org/x/sys/windows"
)

func answer(stream *os.File, title, words string) {
	if !write(stream, words) {
		messageBox(title, words, windows.MB_ICONINFORMATION)
	}
}

func failure(stream *os.File, title, words string) {
	if !write(stream, failureLine(words)) {
		messageBox(title, words, windows.MB_ICONERROR)
	}
}

// write reports whether the words went anywhere. A program that is linked for windows has standard streams only
// where they were redirected. It borrows its parent's console no sooner than this, since it would die with that.
func write(stream *os.File, words string) bool {
	if _, err := stream.WriteString(words); err == nil {
		return true
	}
	const parentProcess = uintptr(^uint32(0))
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	// Go knows a console by asking for its mode, which takes the right to read.
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return false
	}
	defer console.Close()
	_, err = console.WriteString("\n" + words) // the prompt has come back already
	return err == nil
}

func messageBox(title, words string, icon uint32) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(words), windows.StringToUTF16Ptr(title), icon|windows.MB_SETFOREGROUND)
}
