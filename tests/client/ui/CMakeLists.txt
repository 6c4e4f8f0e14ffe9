ley_test(chat_entry USES ley_ui)
