#include <leyline/message.h>
