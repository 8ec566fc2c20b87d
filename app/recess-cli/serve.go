package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"recess/games/online"
	"recess/games/online/server"
)

type serveOptions struct {
	listen, metrics string
	proxies         []string
	logLevel        string
	limits          server.Limits
	games           gameList
}

func serveCommand(games gameList) *cobra.Command {
	o := serveOptions{games: games, limits: server.DefaultLimits()}
	command := &cobra.Command{
		Use:     "serve",
		Short:   "Run a server for online rooms",
		Example: "  recess-cli serve --listen :7654",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return o.run(command) },
	}
	flags, l := command.Flags(), &o.limits
	flags.SortFlags = false
	flags.StringVar(&o.listen, "listen", fmt.Sprintf("127.0.0.1:%d", online.DefaultPort), "`address` to listen on; :PORT for every network")
	flags.StringVar(&o.metrics, "metrics", "", "`address` to answer GET /metrics on, for Prometheus; none by default")
	flags.StringSliceVar(&o.proxies, "trusted-proxy", nil, "IP `address` or network of a proxy whose X-Forwarded-For is believed; may be repeated")
	flags.StringVar(&o.logLevel, "log-level", "info", "least `level` to log: debug, info, warn or error")
	flags.IntVar(&l.MessageBytes, "max-message-bytes", l.MessageBytes, "largest message from a client")
	flags.IntVar(&l.MessageRate, "max-message-rate", l.MessageRate, "messages a second from a client")
	flags.IntVar(&l.Rooms, "max-rooms", l.Rooms, "rooms in all")
	flags.IntVar(&l.RoomsPerAddress, "max-rooms-per-address", l.RoomsPerAddress, "rooms made from one address")
	flags.IntVar(&l.Watchers, "max-watchers", l.Watchers, "watchers in a room")
	flags.IntVar(&l.Connections, "max-connections", l.Connections, "connections in all")
	flags.IntVar(&l.ConnectionsPerAddress, "max-connections-per-address", l.ConnectionsPerAddress, "connections from one address")
	flags.IntVar(&l.CodeTries, "max-code-tries", l.CodeTries, "wrong room codes a minute from one address")
	flags.DurationVar(&l.Idle, "idle-timeout", l.Idle, "time for a connection to say hello or answer a ping")
	flags.DurationVar(&l.RoomIdle, "room-idle-timeout", l.RoomIdle, "time that a room stays open with nothing happening")
	flags.DurationVar(&l.Grace, "reconnect-time", l.Grace, "time that a dropped player's seat is kept")
	return command
}

func (o *serveOptions) run(command *cobra.Command) error {
	var level slog.Level
	if level.UnmarshalText([]byte(o.logLevel)) != nil {
		return fmt.Errorf("--log-level is debug, info, warn or error, not %q", o.logLevel)
	}
	options := server.Options{Limits: o.limits, Games: o.games.served()}
	for _, proxy := range o.proxies {
		network, err := parseNetwork(proxy)
		if err != nil {
			return fmt.Errorf("--trusted-proxy is an IP address or a network such as 10.0.0.0/8, not %q", proxy)
		}
		options.TrustedProxies = append(options.TrustedProxies, network)
	}
	if err := o.limits.Validate(); err != nil {
		return err
	}
	if _, _, err := net.SplitHostPort(o.listen); err != nil {
		return fmt.Errorf("--listen is HOST:PORT or :PORT, not %q", o.listen)
	}
	if _, _, err := net.SplitHostPort(o.metrics); err != nil && o.metrics != "" {
		return fmt.Errorf("--metrics is HOST:PORT or :PORT, not %q", o.metrics)
	}

	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	signal.Ignore(syscall.SIGPIPE) // or Go ends a program whose standard error has been closed
	lines := newLossyLog(command.ErrOrStderr())
	defer lines.end()
	log := slog.New(slog.NewTextHandler(lines, &slog.HandlerOptions{Level: level}))
	options.Log = log
	listening := []any{"address", listener.Addr(), "version", version}
	if o.metrics != "" {
		scraped, err := net.Listen("tcp", o.metrics)
		if err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
		monitor := newMetrics()
		defer monitor.serve(scraped, log)() //nolint:errcheck // the program is ending
		options.Monitor, listening = monitor, append(listening, "metrics", scraped.Addr())
	}
	log.Info("listening", listening...)
	if err := server.Serve(ctx, listener, options); err != nil {
		return err
	}
	log.Info("stopped")
	return nil
}

func parseNetwork(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return address.Prefix(address.BitLen())
	}
	return netip.ParsePrefix(text)
}
