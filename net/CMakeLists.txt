ley_room(net
  SOURCES message.c
  USES ley_base
  HIDES dep::pcap)
