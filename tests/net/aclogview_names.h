/* What aclogview calls the fields of a dump. Each word is THEIRS=ours; underscores around their
 * names are dropped, and names that then agree need no word. `+ours=...` renames one of ours, and a
 * word with nothing after the sign leaves that field out. TABLE# is the keys of a hash table. The
 * first line that names the opcode (or none) and the field decides. */
#pragma once

static const struct {
    const char *opcodes, *words;
} aclogview_names[] = {
    {"02BB 02BC F7B0:02BD F7E0",
     "MessageText=text SenderName=speaker SenderID=guid TargetID=target ChatMessageType=type "
     "Range=range"},
    {"0197", "item=guid amount=size ts=stamp newValue=value"},
    {"02DD", "stype=skill"},
    {"02E9", "val=current"},
    {"F625", "paletteID=palette subID=palette numcolors=length part_index=part old_tex_id=old "
             "new_tex_id=new part_id=model ts2=appearance_stamp "
             "version= num_subpalettes= numTMCs= numAPCs= Padding="},
    {"F643 F657 F658",
     "verificationResponse=result gid=guid name=character_name numAllowedCharacters=slots "
     "m_fUseTurbineChat=uses_turbine_chat m_fHasThroneofDestiny=has_expansion"},
    {"F656",
     "packVersion__guessedname=version heritageGroup=heritage eyesStrip=eyes noseStrip=nose "
     "mouthStrip=mouth hairColor=hair_colour eyeColor=eye_colour hairStyle=hair_style "
     "headgearStyle=headgear_style shirtColor=shirt_colour trousersColor=trousers_colour "
     "footwearColor=footwear_colour skinShade=skin_hue hairShade=hair_hue "
     "headgearShade=headgear_hue shirtShade=shirt_hue trousersShade=trousers_hue "
     "footwearShade=footwear_hue classID=wcid skillAdvancementClasses=skills name=character_name "
     "startArea=start_area validationChecksum__guessedname=checksum"},
    {"F749", "object_id=parent child_id=child child_location=location placement_id=placement "
             "ts1=parent_instance_stamp ts2=child_position_stamp"},
    {"F74A", "ts2=position_stamp"},
    {"F74B", "new_state=state ts2=state_stamp"},
    {"F747 F751", "instance_timestamp=instance_stamp physics_timestamp=teleport_stamp"},
    {"F750 F755", "sound=type volume=intensity script_type=type mod=intensity"},
    {"F7DE", "m_blobType=form m_blobDispatchType=dispatch dwRoomID=room pwszDisplayName=speaker "
             "pwszText=text speakerID=guid chatType=type "
             "cbSize= m_targetType= m_targetID= m_transportType= m_transportID="},
    {"F7E1", "cConnections=players cMaxConnections=max_players strWorldName=server_name"},
    {"F7E5", "m_dwServersRegion=region m_NameRuleLanguage=name_language m_dwProductID=product "
             "m_SupportedLanguages=languages"},
    /* aclogview takes a run's first number for a flag, and splits the file's name in two. */
    {"F7E6", "m_ClientLanguage=language m_Ints=runs m_bSorted=runs +iterations=runs "
             "idDatFile_Id= idDatFile_Type= +file="},

    {"F7B0:0013 F7B1:01A1",
     "+property_flags=flags +stat_flags=flags hasHealth=has_health current_level=current "
     "skillStatsTable#=skill spell_book#=spell spell_book=likelihood favorite_spells=spell_bars "
     "loc=location m_colGameplayOptions= padding= +windows="},
    {"F7B0:0013 F7B0:02C2 F7B0:02C3 F7B0:02C7 F7B0:02C8",
     "i_spell_id=spell spell_category=category power_level=power start_time=start "
     "last_time_degraded=last_degraded type=stat_type key=stat_key val=stat_value "
     "spell_set_id=spell_set has_spell_set_id="},
    {"F7B0:0020",
     "m_oldVersion=version qw=quat_wxyz m_chatRoomID=room m_AllegianceName=allegiance_name id=guid "
     "cp_tithed=experience_passed_up bitfield=flags hg=heritage parent_id=patron "
     "packed_nodes= characterIndex="},
    {"F7B0:0029", "mDisplayTitle=shown mTitleList=titles +version="},
    {"F7B0:0062",
     "shopVendorID=guid magic=buys_magic buy_price=buy_rate sell_price=sell_rate "
     "amount=supply header=weenie_flags name=object_name iconID=icon type=item_type "
     "bitfield=desc_flags useability=usable targetType=target_type stackSize=stack "
     "maxStackSize=max_stack containerID=container itemsCapacity=item_cap useRadius=use_radius "
     "plural_name=plural maxStructure=max_structure "
     "packedAmount= pwdType= wcid_length= iconID_length= endPadding="},
    {"F7B0:00B4 F7B0:00B8 F7B1:00AE",
     "i_bookID=guid bookID=guid i_objectid=guid i_maxNumPages=max_pages numPages=page_count "
     "maxNumCharsPerPage=max_characters authorID=author authorName=author_name "
     "authorAccount=author_account flags=version textIncluded=has_text pageText=text page=number "
     "i_pageNum=number"},
    /* aclogview reads the two halves of a set of highlights as one number. */
    {"F7B0:00C9",
     "i_objid=guid success_flag=success spellsTable=spells mod_vs_slash=slashing "
     "mod_vs_pierce=piercing mod_vs_bludgeon=bludgeoning mod_vs_cold=cold mod_vs_fire=fire "
     "mod_vs_acid=acid mod_vs_electric=lightning mod_vs_nether=nether strength=attributes "
     "endurance=attributes quickness=attributes coordination=attributes focus=attributes "
     "self=attributes base_armor_head=armour_levels base_armor_chest=armour_levels "
     "base_armor_groin=armour_levels base_armor_bicep=armour_levels base_armor_wrist=armour_levels "
     "base_armor_hand=armour_levels base_armor_thigh=armour_levels base_armor_shin=armour_levels "
     "base_armor_foot=armour_levels weapon_time=time weapon_skill=skill weapon_damage=damage "
     "damage_variance=variance damage_mod=damage_modifier weapon_offense=offence "
     "armorEnchantment= +armour_highlights="},
    {"F7B0:0147", "GroupChatType=channel MessageText=text Opcode="},
    {"F7B0:01B1 F7B0:01B2",
     "defenders_name=opponent attackers_name=opponent severity=fraction part=body_part"},
    {"F7B0:01B3 F7B0:01B4", "defenders_name=who attackers_name=who"},
    {"F7B0:01C0 F7B0:0264 F7B1:01BF F7B1:0263",
     "target=guid i_target=guid health=fraction mana=fraction fSuccess=success"},
    {"F7B0:0004 F7B0:01AD F7B0:028B F7B0:02EB",
     "PopUpMessage=text DeathMessageText=text user_data=text StringMessage=text"},
    {"F7B0:0295", "AllegianceChannel=allegiance GeneralChannel=general TradeChannel=trade "
                  "LFGChannel=lfg RoleplayChannel=roleplay Olthoi=olthoi Society=society "
                  "SocietyCelHan=celestial_hand SocietyEldWeb=eldrytch_web "
                  "SocietyRadBlo=radiant_blood"},
    {"F7B0:0314 F7B0:0315",
     "contract_id=contract contract_stage=stage bDeleteContract=is_deleted "
     "bSetAsDisplayContract=is_shown contractTrackerHash#= unused1= unused2= unused3= retailPcap= "
     "+spare="},
    {"F7B0:0196 F7B1:0195", "i_container=guid"},

    {"F7B1:0008", "i_ah=height i_power_level=power"},
    {"F7B1:001F F7B1:0045 F7B1:0053", "i_on=on i_atype=key i_xp_spent=amount i_mode=value"},
    {"F7B1:0054", "i_mergeFromID=guid i_mergeToID=target"},
    {"F7B1:005F F7B1:0060", "i_vendorID=vendor packedAmount="},

    {"", "object_id=guid ObjectID=guid objectID=guid i_objectID=guid i_objectId=guid i_object=guid "
         "i_item=guid iid=guid m_iid=guid sender=guid i_container=target i_target=target "
         "i_targetID=target i_amount=amount i_equipMask=location i_type=kind "
         "m_uContainerProperties=kind index=slot etype=code header=flags ts1=instance_stamp "
         "wts=stamp stype=key val=value level_from_pp=ranks level_from_cp=ranks adjust_pp=version "
         "sac=training pp=experience cp_spent=experience init_level=base "
         "resistance_of_last_check=last_resistance last_used_time=last_used "
         "intStatsTable#=key int64StatsTable#=key boolStatsTable#=key floatStatsTable#=key "
         "strStatsTable#=key didStatsTable#=key iidStatsTable#=key intStatsTable=value "
         "int64StatsTable=value boolStatsTable=value floatStatsTable=value strStatsTable=value "
         "didStatsTable=value iidStatsTable=value opcode="},
};
