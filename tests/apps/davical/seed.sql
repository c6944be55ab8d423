INSERT INTO usr (username, password, fullname, email) VALUES
  ('editor', '**editor-42', 'Editor', 'editor@example.com'),
  ('reviewer', '**reviewer-42', 'Reviewer', 'reviewer@example.com'),
  ('staff', '**staff-42', 'Office Staff', 'staff@example.com'),
  ('boardroom', '**boardroom-42', 'Board Room', 'boardroom@example.com');
INSERT INTO principal (type_id, user_no, displayname, default_privileges)
  SELECT CASE username WHEN 'staff' THEN 3 WHEN 'boardroom' THEN 2 ELSE 1 END, user_no, fullname, 0::bit(24)
  FROM usr WHERE user_no > 1 ORDER BY user_no;
INSERT INTO collection (user_no, parent_container, dav_name, dav_etag, dav_displayname, is_calendar,
                        created, modified, resourcetypes)
  SELECT user_no, '/' || username || '/', '/' || username || '/calendar/', '-1', fullname || ' calendar', true,
         now(), now(), '<DAV::collection/><urn:ietf:params:xml:ns:caldav:calendar/>'
  FROM usr WHERE username IN ('editor', 'reviewer', 'boardroom') ORDER BY user_no;
