// Package e2e holds the tests that drive the real program in a real window, under Xvfb with xdotool.
// They see what a player sees: they find words and read counters in screenshots. They run on Linux only.
package e2e
