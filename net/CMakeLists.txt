ley_room(net
  SOURCES
    capture.c client_string.c faults.c inbox.c keys.c link.c link_receive.c link_send.c message.c
    message_character.c message_chat.c message_combat.c message_examine.c message_group.c
    message_item.c message_login.c message_movement.c message_object.c message_pastime.c
    message_player.c message_property.c message_retail.c message_room.c message_social.c packet.c passwords.c
    socket.c tap.c
  USES ley_base
  HIDES dep::pcap)
if(WIN32)
  target_link_libraries(ley_net PRIVATE ws2_32)
endif()
