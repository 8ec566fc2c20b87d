// Package e2e holds the tests that drive the real program in a real window, under Xvfb with xdotool.
// They see what a player sees: they find words and read counters in screenshots. They run on Linux only.
//
// Most of a test is waiting, so they run in parallel, each on a display of its own. Those that steer or listen in real time do not.
package e2e
